"""How each older version becomes the next. These work on plain JSON, so no later change can break them."""

from typing import Any

Json = dict[str, Any]

_LOOKS = ("language", "pictures", "quiet")
_PLAYER_1: Json = {
    "id": 0,
    "name": "",
    "language": None,
    "left": False,
    "out_of_reach": False,
    "stood_in": False,
    "misses": 0,
    "seen_at": 0,
    "tapped": [0, 0],
    "resend_at": 0,
    "counted": [],
    "chooser": None,
    "barred_until": 0,
    "caught_at": 0,
    "tips": [],
    "showing": [],
    "tally": [],
}
_HUMAN = ("id", "name", "left", "out_of_reach", "stood_in", "misses", "seen_at")
_HAND_MESSAGE = ("language", "tapped", "resend_at", "chooser", "tips", "showing")


def unchanged(old: Any) -> Any:
    return old


def group_2(old: Json) -> Json:
    """The looks are apart from the options of play, and a topic can have several tables."""
    options = old.get("options", {})
    tables = [[int(topic), id] for topic, id in old.get("tables", {}).items()]
    return old | {"options": _without(options, _LOOKS), "looks": _only(options, _LOOKS), "tables": tables}


def subject_2(old: Json) -> Json:
    """Until version 3 the three kinds had no tag. A cup, which came later, kept its version 1."""
    if "cup" in old:
        return old
    return lesson_2(old) if old["id"].startswith("L") else game_2(old)


def game_2(old: Json) -> Json:
    """The table is apart from the state of the chats that show it."""
    players = _players_1(old)
    people = {id: player for id, player in players.items() if player["id"] > 0}
    lobby = {"type": "lobby", **_only(old, ("host_seen_at",))}
    table = {
        **_only(old, ("id", "host", "title", "host_name", "kicked", "evening", "active_at", "closed")),
        "options": _without(old["options"], _LOOKS),
        "alone": old["chat"] > 0,
        "had_company": len(people) > 1,
        "players": {
            id: {"type": "human", **_only(player, _HUMAN)}
            if id in people
            else {"type": "computer", "id": player["id"], "number": -player["id"], "left": player["left"]}
            for id, player in players.items()
        },
        "stage": _play_2(old, players) if old.get("match") else lobby,
    }
    display = {
        **_only(old, ("chat", "thread", "muted")),
        "looks": _only(old["options"], _LOOKS),
        "resend_at": old.get("anew_at", 0),
        "hands": {id: _only(player, _HAND_MESSAGE) for id, player in people.items()},
    }
    return {"id": old["id"], "group": old["group"], "table": table, "display": display}


def lesson_2(old: Json) -> Json:
    """Version 1 was a whole game. The script gives all of it but the learner's own moves."""
    learner, match = _players_1(old)[str(old["host"])], old["match"]
    return {
        **_only(old["lesson"], ("part", "paused")),
        "id": old["id"],
        "name": learner["name"],
        "hand": _only(learner, _HAND_MESSAGE),
        "first_step": match.get("earlier_turns", 0),
        "moves": [move[2:] for move in match.get("moves", []) if move.startswith("0 ")],
        "finished": old.get("closed", False),
    }


def chat_2(old: list[Any]) -> list[Any]:
    """A chat books no place in the background budget, and notes a prompt by its turn, no longer its step."""
    live = {game: [*message[:8], -1, *message[9:]] for game, message in old[1].items()}
    return [old[0], live, *old[2:5], *old[6:]]


def budget_2(old: Json) -> Json:
    """Version 1 held the next tenth of a second's bookings."""
    return _only(old, ("id",))


def notice_2(old: Json) -> Json:
    """A notice may hold an announcement instead of a screen."""
    return {"priority" if name == "need" else name: value for name, value in old.items()}


def subject_3(old: Json) -> Json:
    """Each says what it is. A table has a kind, a place and a circle, and a cup holds all of its state."""
    if "display" not in old:
        hand = _without(old.get("hand", {}), ("places",))
        return {"type": "lesson", "person": int(old["id"].removeprefix("L"))} | old | {"hand": hand}
    # The cards' buttons are now in the order of the picture, so none has a stored place.
    hands = {id: _without(hand, ("places",)) for id, hand in old["display"].get("hands", {}).items()}
    display = old["display"] | {"hands": hands}
    place = _only(display, ("chat", "message")) | {"thread": _thread_3(display.get("thread"))}
    common = {"id": old["id"], "display": _without(display, ("chat", "message", "thread"))}
    in_group = {"place": place, "circle": old["group"]}
    if "cup" in old:
        return (
            {"type": "cup", "cup": _cup_3(old)} | _only(old, ("ended_at", "is_first_cup")) | common | in_group
        )
    table = _table_3(old["table"])
    if old["table"].get("alone"):
        return {"type": "table", "table": table | {"kind": "solo"}} | common
    if table.get("cup"):
        cup, *_, ends_at = table["cup"]
        table |= {"kind": "cup", "host": None, "host_name": ""}
        place["board"] = "" if ends_at is None else cup
    return {"type": "table", "table": table} | common | in_group


def notice_3(old: Json) -> Json:
    """A thread has named fields, an ending is a `Closing`, and an invitation's link is made at delivery."""
    new = old | {"thread": _thread_3(old.get("thread"))}
    news = old.get("news") or {}
    if news.get("type") == "stopped":
        closing = _only(news, ("why", "standings")) | {"by": [0, news["by"]]}
        new["news"] = _only(news, ("type", "step")) | {"closing": closing}
    elif news.get("type") == "result":
        new["news"] = news | {"hand": _result_3(news["hand"])}
    elif news:
        new["news"] = _without(news, ("link",))
    return new


def person_3(old: list[Any]) -> list[Any]:
    """The times at which they left empty tables are gone: their allowance pays for those."""
    return old[:13] + old[14:]


def open_tables_2(old: Json) -> Json:
    """A game alone has no circle, where it had its host's id."""
    tables = old.get("tables", {}).items()
    return old | {"tables": {id: [group if group < 0 else None, people] for id, (group, people) in tables}}


def _thread_3(thread: int | None) -> Json:
    """A negative one stood for the replies to a message."""
    if not thread:
        return {}
    return {"topic": thread} if thread > 0 else {"post": -thread}


def _table_3(old: Json) -> Json:
    table, stage = _without(old, ("alone",)), old.get("stage", {})
    if stage.get("type") != "play":
        return table
    play = _without(stage, ("ended_by_kick",))
    if stage.get("ended_by_kick"):
        play["void_exit"] = "kick"
    if stage.get("result"):
        play["result"] = _result_3(stage["result"])
    if outcome := old.get("cup_outcome"):  # Cards weren't counted, so everyone is taken to have played one.
        ranking, through = outcome
        table["cup_outcome"] = [ranking, through, 0, ranking]
    return table | {"stage": play}


def _result_3(old: Json) -> Json:
    """It says what it counts for, and what each player earned. Nobody wins a hand that is void."""
    if old["contested"]:
        counts = "fully"
    elif old["walkover"]:
        counts = "kick" if old.get("by_kick") else "too_early"
    else:
        counts = "against_computers"
    winners = old["winners"] if counts in ("fully", "against_computers") else []
    holdings = [
        held | {"earned": old["points"] if held["player"] in winners else 0} for held in old["holdings"]
    ]
    return _without(old, ("contested", "by_kick")) | {
        "counts": counts,
        "winners": winners,
        "holdings": holdings,
    }


def _cup_3(old: Json) -> Json:
    cup = _without(old["cup"], ("is_scheduled",)) | _only(old, ("set_for", "has_rung", "ending"))
    if cup.get("rounds"):  # Cards weren't counted, so everyone who is still in is taken to have played one.
        cup["played"] = cup.get("entrants", [])
    if name := old.get("stopped_by"):  # An admin who hadn't entered left no id, and is listed under 0.
        id = next((id for id, known in cup["names"].items() if known == name), "0")
        cup |= {"stopped_by": int(id), "names": cup["names"] | {id: name}}
    return cup


def _play_2(old: Json, players: dict[str, Json]) -> Json:
    match = old["match"]
    start, _, reminders = [*old.get("clock", []), 0, 0, 0][:3]

    def by_player(field: str) -> Json:
        return {id: player[field] for id, player in players.items() if player[field]}

    return {
        "type": "play",
        **_only(old, ("match", "log", "logged", "think_at", "ready")),
        # Chats noted their last prompt by its step, so the count of turns goes on from there.
        # The prompt counts as shown: if it wasn't, its job is still waiting.
        "clock": [match.get("earlier_turns", 0) + match["hand"].get("turns", 0), start, True, reminders],
        "catches": {
            "exposed_at": old.get("exposed_at", 0),
            "caught_at": by_player("caught_at"),
            "barred_until": by_player("barred_until"),
        },
        "tallies": by_player("tally"),
        "recent": by_player("counted"),
        "next_hand_at": old.get("next_at"),
    }


def pages_2(old: list[object]) -> list[object]:
    """It gains the turns whose prompts the pages have drawn, of which none is known."""
    return old


def _players_1(game: Json) -> dict[str, Json]:
    """Each was an array, which may stop short of its defaults."""
    return {
        id: _PLAYER_1 | dict(zip(_PLAYER_1, row, strict=False)) for id, row in game.get("players", {}).items()
    }


def _only(value: Json, names: tuple[str, ...]) -> Json:
    return {name: value[name] for name in names if name in value}


def _without(value: Json, names: tuple[str, ...]) -> Json:
    return {name: field for name, field in value.items() if name not in names}
