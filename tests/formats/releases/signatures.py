"""Prints, as JSON, the public Python names of whichever tree is on the path, and how each is called."""

import enum
import importlib
import inspect
import json
import re

ENGINE = "actions cards events hand match mildest record referee rules shuffle state view"
PUBLIC = {f"core.{module}": "" for module in ENGINE.split()} | {
    "core.computer": "choose hint Hint Level Why",
    "locales": "words Words DEFAULT LANGUAGES",
    "telegram_bot.simulator": "Telegram Person Chat Message Button Answer Call Fault Delay Network "
    "Ephemeral Upload Limits Rate",
}


def defined_in(module):
    return re.findall(r"^(?:def |class |(?=\w.* = ))(\w+)", inspect.getsource(module), re.MULTILINE) + [
        name for name, value in vars(module).items() if name.isupper() and not callable(value)
    ]


def plain(value):
    """Its text, if that is the same in every run."""
    if isinstance(value, set | frozenset):
        return repr(sorted(map(plain, value)))
    return re.sub(" at 0x[0-9a-f]+", "", repr(value))


def described(name, value):
    """Pairs of a name and its parameters, or else its value."""
    if isinstance(value, enum.EnumType):
        yield from ((f"{name}.{member.name}", plain(member.value)) for member in value)
    elif inspect.isfunction(value) or hasattr(value, "__wrapped__"):
        yield name, parameters(value)
    elif inspect.isclass(value) and value.__module__ != "builtins":
        yield name, [] if issubclass(value, Exception) else parameters(value)
        for member, inner in inspect.getmembers(value):
            if not member.startswith("_"):
                yield f"{name}.{member}", parameters(inner) if inspect.isfunction(inner) else "attribute"
        for member in assigned_in(value):
            yield f"{name}.{member}", "attribute"
    else:
        yield name, plain(value)


def assigned_in(kind):
    own = (base for base in kind.__mro__ if base.__module__.startswith(("core", "locales", "telegram_bot")))
    return [
        name
        for base in own
        for name in re.findall(r"self\.([a-z]\w*)(?=.* = )", inspect.getsource(base))
        if not hasattr(kind, name)
    ]


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [[p.name, p.kind.name, None if p.default is p.empty else plain(p.default)] for p in found]


if __name__ == "__main__":
    surface = {}
    for path, names in PUBLIC.items():
        module = importlib.import_module(path)
        for name in names.split() or defined_in(module):
            if not name.startswith("_"):
                surface.update(described(f"{path}.{name}", getattr(module, name)))
    print(json.dumps(surface))
