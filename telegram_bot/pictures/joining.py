"""Plain Persian and Latin in the order and the letter forms in which they are seen.

This lets Pillow set most names from cached glyphs, unkerned, where resvg takes about 4 ms for each.
It is no general shaper: vowel marks, rarer letters and subtler mixtures are declined and left to resvg.
"""

import re
import unicodedata
from functools import cache

HALF_SPACE = "\u200c"
_LETTERS = f"آ-غف-هويپچژکگی{HALF_SPACE}"
_PERSIAN, _LATIN = re.compile(f"[{_LETTERS}۰-۹ !؟]+"), re.compile("[ -ɏ]+")
_RUN = re.compile(f"[A-Za-z]+(?: [A-Za-z]+)*|[{_LETTERS}]+(?: [{_LETTERS}]+)*")
_UNITS = re.compile("ل[اآأإ]|[۰-۹]+|.")  # Lam and alef are one glyph, and a number keeps its order.
_POSITIONS = (("<isolated>", "<initial>"), ("<final>", "<medial>"))


def as_seen(text: str) -> str | None:
    """From left to right, or None if the text isn't plain."""
    if _LATIN.fullmatch(text):
        return text
    if _PERSIAN.fullmatch(text):
        return _joined(text)
    runs = _RUN.findall(text)
    if " ".join(runs) != text:
        return None
    seen = [run if run.isascii() else _joined(run) for run in runs]
    return " ".join(seen if text[:1].isascii() else reversed(seen))


def _joined(text: str) -> str:
    forms, units = _forms(), _UNITS.findall(text)
    seen, joined = [], False
    for unit, following in zip(units, [*units[1:], ""], strict=True):
        joins = ("<initial>", unit) in forms and ("<final>", following) in forms
        seen.append(forms.get((_POSITIONS[joined][joins], unit), unit))
        joined = joins
    return "".join(reversed(seen)).replace(HALF_SPACE, "")


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Unicode's presentation forms, by position and letters."""
    forms = {}
    for form in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE81, 0xFEFD))):
        if parts := unicodedata.decomposition(form).split():
            forms[parts[0], "".join(chr(int(code, 16)) for code in parts[1:])] = form
    return forms
