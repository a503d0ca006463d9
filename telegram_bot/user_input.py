"""Text as people really type, paste and save it."""

import codecs
import json
import re
from pathlib import Path

_FOLDS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩يك", "01234567890123456789یک")
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def visible(text: str) -> str:
    """Without the direction marks that come along with a paste. The half-space stays."""
    return _INVISIBLE.sub("", text).replace("\u00a0", " ")


def fold(text: str) -> str:
    """With Latin digits and the Persian ی and ک."""
    return visible(text).translate(_FOLDS)


def read_text(path: Path, limit: int) -> str:
    """A file in UTF-8, -16 or -32, with or without a BOM. Raises ValueError with the cause."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ValueError(error.strerror or str(error)) from None
    if len(data) > limit:
        raise ValueError(f"it is larger than {limit // 1024} KB")
    try:
        return codecs.decode(data, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise ValueError(f"it is not Unicode text (byte {error.start}): save it as UTF-8") from None
