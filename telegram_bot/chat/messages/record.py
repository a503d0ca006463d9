"""A hand's record as a file, with what it proves."""

import json

import msgspec

from core.record import Record
from locales import Words
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.screens.names import copyable


def record_file(t: Words, name: str, record: Record) -> Screen:
    file = f"uno-{name}.json"
    fields = (
        f' "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in msgspec.to_builtins(record).items()
    )
    caption = t(
        "record", fingerprint=copyable(record.fingerprint or ""), command=copyable(f"unobaz replay {file}")
    )
    return Screen(t.directed(caption), file=(file, "{\n" + ",\n".join(fields) + "\n}\n"))
