"""aiogram, an independent reading of the Bot API. Importing it takes seconds, so that waits for a use."""

from importlib import import_module


def types():
    return import_module("aiogram.types")


def web_app():
    return import_module("aiogram.utils.web_app")
