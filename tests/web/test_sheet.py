"""The page's lobby, result and cup."""

from playwright.async_api import expect

from core.rules import Rule
from tests.messages import pattern, says
from tests.scenery import with_word
from tests.web.pages import HALF_HEIGHT, SHARES_A_BROWSER, button, page_of, tap

pytestmark = SHARES_A_BROWSER


def offered(state):
    return [key["word"] for row in state["buttons"] for key in row]


async def test_the_host_fills_a_seat_and_sets_the_timer_and_a_rule_at_half_height(stage):
    sara, _ = await stage.lobby(2)
    async with page_of(stage, sara, viewport=HALF_HEIGHT) as page:
        await tap(page, "addbot")
        await expect(page.locator(".chair:not(.free)")).to_have_count(3)
        await page.locator("#terms").click()
        for word in ("timer/30", "rule/jump_in/1"):
            await tap(page, word)
        await expect(page.locator("#terms")).to_contain_text(pattern("rule-jump_in"))
        await expect(button(page, "timer/30")).to_have_attribute("aria-pressed", "true")
        await expect(button(page, "deal")).to_be_in_viewport(ratio=1)
    options = (await stage.state()).options
    assert options.timer == 30 and Rule.JUMP_IN in options.rules


async def test_a_guest_or_a_wrong_word_changes_no_setting(stage):
    sara, mina = await stage.lobby(2)
    before = await stage.state()
    host, guest = await stage.connect(sara, before.id), await stage.connect(mina, before.id)
    for word in ("timer/30", "rule/jump_in/1"):
        assert (await guest.tap(word))["text"]
    for word in ("timer/7", "timer", "rule/timer/30", "rule/jump_in/2", "rule/jump_in", "rule"):
        assert (await host.tap(word))["text"]
    assert (await stage.state()).options == before.options
    assert "leave" not in offered(guest.states[-1]) and guest.states[-1]["more"][0][0]["word"] == "leave"


async def test_a_result_has_the_standings_the_new_badges_and_who_is_awaited(stage):
    sara, _ = await stage.arranged("R5 Y9", "R1", "G4 Y6", settings=["target/500"])
    page = await stage.connect(sara, (await stage.state()).id)
    await page.tap("R1")
    drawn = (await page.until(lambda state: state.get("stage") == "result"))["sheet"]
    steps = [(step["rank"], step["me"], step["score"], step["gain"]) for step in drawn["podium"]]
    assert steps == [(1, True, 10, 10), (2, False, 0, 0)]
    assert says("\n".join(drawn["badges"]), "badge-first-win")
    assert not (await page.tap("next"))["text"]
    ready = await page.until(lambda state: state.get("sheet", {}).get("status"))
    waiting = ready["sheet"]["status"]
    assert says(waiting["text"], "page-you-are-ready") and "مینا" in waiting["text"]
    assert 0 < waiting["until"] - ready["now"] <= 31 and offered(ready) == []


async def test_a_cup_fills_its_seats_and_becomes_a_bracket(stage):
    *entrants, watcher = await stage.gather(8)
    await stage.say(entrants[0], "/cup", stage.group)
    for person in entrants:
        await stage.tap(person, "join", stage.group)
    page = await stage.connect(watcher, with_word(stage.group, "deal").buttons[0].data.partition(":")[0])
    assert len((await page.until(lambda state: "sheet" in state))["sheet"]["seats"]["chairs"]) == 7
    await stage.tap(entrants[0], "deal", stage.group)
    final, first = (await page.until(lambda state: "bracket" in state.get("sheet", {})))["sheet"]["bracket"]
    assert [table["empty"] for table in final["tables"]] == [4]
    assert sorted(len(table["players"]) for table in first["tables"]) == [3, 4]


async def test_a_double_tap_on_the_settings_changes_none_and_back_closes_them(stage):
    sara, _ = await stage.lobby(2)
    before = (await stage.state()).options
    async with page_of(stage, sara, viewport=HALF_HEIGHT) as page:
        await page.locator("#terms b").click(trial=True)
        box = await page.locator("#terms b").bounding_box()
        for _ in range(2):
            await page.mouse.click(box["x"] + 20, box["y"] + 8)
            await page.wait_for_timeout(100)
        await stage.wait(20)
        assert (await stage.state()).options == before
        await expect(page.locator("#setup")).to_have_js_property("open", True)
        await page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")
        await expect(page.locator("#setup")).to_have_js_property("open", False)


async def test_partners_share_a_step_in_a_paused_and_in_a_stopped_match(stage):
    sara, *_ = await stage.arranged("R5 Y9", "R1", "G4", "Y6", "B2", settings=["teams/1", "target/500"])
    page = await stage.connect(sara, (await stage.state()).id)
    await page.tap("R1")
    await stage.wait()
    await stage.say(stage.boss, "/pause", stage.group)
    await page.until(lambda state: state.get("stage") == "paused")
    page.heard = page.states[-1:]
    await stage.say(stage.boss, "/end", stage.group)
    await stage.tap(stage.boss, "which/end", stage.group)
    for reached in ("paused", "result"):
        state = await page.until(lambda state, reached=reached: state.get("stage") == reached)
        sides = [{player["name"] for player in step["players"]} for step in state["sheet"]["podium"]]
        assert sides == [{"سارا", "علی"}, {"مینا", "نیما"}]


async def test_no_toast_covers_the_deal(stage):
    sara, _ = await stage.lobby(2)
    page = await stage.connect(sara, (await stage.state()).id)
    assert not (await page.tap("deal"))["text"]
    await page.until(lambda state: state.get("stage") == "hand")


async def test_a_paused_table_can_be_left_from_its_menu(stage):
    sara, _ = await stage.dealt(2)
    page = await stage.connect(sara, (await stage.state()).id)
    await page.tap("pause")
    state = await page.until(lambda state: state.get("stage") == "paused")
    assert [(key["word"], bool(key["confirm"])) for (key,) in state["more"]] == [("leave", True)]
