import json
import re
from pathlib import Path

import msgspec
import pytest
from typer.testing import CliRunner

from core.record import written
from core.rules import Reason
from locales import LANGUAGES, words
from telegram_bot.cli import cli
from tests.scenery import bare

CASES = Path(__file__).parent / "core" / "cases"
WORKED = (CASES / "worked-hand.json").read_text("utf-8")


def replay(*arguments):
    return CliRunner().invoke(cli, ["replay", *map(str, arguments)])


def replay_bytes(tmp_path, data, *flags):
    (tmp_path / "hand.json").write_bytes(data.encode() if isinstance(data, str) else data)
    return replay(*flags, tmp_path / "hand.json")


def test_every_case_gives_one_json_line_with_the_expected_fields():
    files = sorted(CASES.glob("*.json"))
    lines = replay("--json", *files).stdout.splitlines()
    assert len(files) == 30
    for file, line in zip(files, lines, strict=True):
        expected = json.loads(file.read_text("utf-8"))["expect"]
        assert {key: json.loads(line)[key] for key in expected} == expected, file.name


def test_the_worked_hand_is_told_move_by_move():
    told = bare(replay(CASES / "worked-hand.json").stdout)
    assert "۱۰. سارا 💧 «رد کردن» آبی گذاشت. نوبت مینا پرید." in told
    assert "سارا دست رو برد و ۳۴ امتیاز گرفت" in told


def test_every_case_can_be_told():
    result = replay(*CASES.glob("*.json"))
    assert result.exit_code == 0 and "قبول نشد" in result.stdout
    assert not re.findall("[A-Za-z_]+", result.stdout)


def test_places_are_given_only_where_play_on_is_in_effect(tmp_path):
    record = {"players": [*"ABCD"], "dealer": 3, "hands": [["R1"], ["R2"], ["R3"], ["R4"]], "pile": ["R5"]}
    for rules, places in (([], None), (["play_on"], []), (["play_on", "teams"], None)):
        saved = json.dumps({**record, "rules": rules, "moves": []})
        assert json.loads(replay_bytes(tmp_path, saved, "--json").stdout).get("places") == places


def test_places_are_told_as_they_are_taken_and_listed_at_the_end():
    told = bare(replay(CASES / "house-play-on.json").stdout)
    assert "سارا تموم کرد و اول شد" in told and "مینا تموم کرد و دوم شد" in told
    assert "نفر ۱: سارا\nنفر ۲: مینا\nنفر ۳: علی" in told


def test_a_playable_draw_is_told_once_in_its_own_place(tmp_path):
    record = {"players": ["A", "B"], "dealer": 1, "hands": [["G1", "G2"], ["Y2"]], "pile": ["R5", "R9"]}
    drew = "1. A drew a card. They got 🍎 red 9, which fits.\n"
    for moves, sequel in (
        ([], ""),
        (["0 R9"], "2. A played 🍎 red 9."),
        (["0 pass"], "2. A kept the drawn card."),
        (["0 uno"], "2. A tried to call UNO, but was refused. It wasn't their moment to call."),
        (["0 R7/12"], "2. A tried to play 🍎 red 7 and swap with Seat 12, but was refused. They didn't hold"),
        (["2 join", "0 R9"], "2. Seat 2 joined the table.\n3. A played"),
        (["0 leave"], "2. A left the table."),
        (["1 leave"], "2. B left the table. 🏆"),
    ):
        saved = json.dumps({**record, "moves": ["0 draw", *moves]})
        told = bare(replay_bytes(tmp_path, saved, "--lang", "en").stdout)
        assert drew + sequel in told and told.count("drew") == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_to_refuse_a_move_has_its_own_sentence(language):
    reasons = set(Reason) - {Reason.TOO_FEW, Reason.UNEVEN_TEAMS}  # These refuse a deal.
    assert len({words(language)("replay-because", reason=reason.value) for reason in reasons}) == len(reasons)


@pytest.mark.parametrize(
    "saved",
    [
        WORKED.encode("utf-8-sig"),
        WORKED.replace("\n", "\r\n").encode("utf-16"),
        WORKED.encode("utf-16-le"),
        WORKED.encode("utf-16-be"),
        WORKED.upper().replace("NULL", "null"),
        WORKED.lower(),
        WORKED.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
        "\u200f" + WORKED.replace('"0 ', '" 0\u00a0 \u200e'),
        WORKED.replace('"dealer": 2', '"dealer": "2"').replace('"rules": []', '"rules": null'),
    ],
    ids=range(9),
)
def test_a_record_as_people_save_it_gives_the_same_result(tmp_path, saved):
    assert (
        replay_bytes(tmp_path, saved, "--json").stdout == replay("--json", CASES / "worked-hand.json").stdout
    )


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "it is empty"),
        (f"```json\n{WORKED}```", "line 1, column 1: Expecting value (found '```json"),
        (WORKED.replace('"dealer": 2', '"dealer": NaN'), "got `float` - at `$.dealer`"),
        (WORKED[:-10], "bad JSON"),
        ("[]", "JSON object"),
        (WORKED.replace('"R6"', '"R66"'), "unknown card"),
        (WORKED.replace('"R6"', '"R5", "R5"'), "R5 appears 3 times"),
        (WORKED.replace('"rules": []', '"rules": ["x"]'), "unknown rule"),
        (WORKED.replace("0 uno", "0 dos"), "unknown action 'dos'"),
        (WORKED.replace('"dealer": 2', '"dealer": 2, "Dealer": 1'), "two different values"),
        (WORKED.replace("ی", "ي").encode("cp1256"), "save it as UTF-8"),
        ("[" * 100_000, "more than 20 levels"),
        (" " * 2_000_000, "larger than 1024 KB"),
    ],
    ids=range(13),
)
def test_a_malformed_record_exits_2_with_one_line_naming_the_file_and_the_cause(tmp_path, saved, cause):
    result = replay_bytes(tmp_path, saved, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1 and "hand.json" in result.stderr and cause in result.stderr


def test_a_missing_file_does_not_stop_the_others(tmp_path):
    result = replay("--json", tmp_path / "none.json", CASES / "worked-hand.json")
    assert result.exit_code == 2 and json.loads(result.stdout)["points"] == 34
    assert "No such file" in result.stderr


def test_a_seed_is_checked_against_the_fingerprint_and_the_deal(tmp_path):
    record = written(["a", "b"], 0, frozenset(), bytes(range(32)), [])
    assert record.fingerprint in replay_bytes(tmp_path, msgspec.json.encode(record)).stdout
    record.pile.reverse()
    assert "not the ones that the seed deals" in replay_bytes(tmp_path, msgspec.json.encode(record)).stderr
    record.seed = "ff" * 32
    assert "does not match the fingerprint" in replay_bytes(tmp_path, msgspec.json.encode(record)).stderr


def test_the_hint_is_a_legal_move_that_ignores_hidden_cards_and_is_null_once_won(tmp_path):
    record = json.loads(WORKED)
    assert json.loads(replay_bytes(tmp_path, WORKED, "--json", "--hint").stdout)["hint"] is None
    record["moves"], hints = [], set()
    for _ in range(3):
        record["hands"][1:] = [
            record["hands"][2][1:] + record["hands"][1][:1],
            record["hands"][1][1:] + record["hands"][2][:1],
        ]
        hints.add(json.loads(replay_bytes(tmp_path, json.dumps(record), "--json", "--hint").stdout)["hint"])
    assert hints in ({"R5"}, {"R2"})
    assert (
        "💡 I'd play 🍎\u00a0red"
        in replay_bytes(tmp_path, json.dumps(record), "--hint", "--lang", "en").stdout
    )
