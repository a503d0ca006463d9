"""The pictures that Telegram already has, and how long a new one takes to draw and upload."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from telegram_bot.pictures.subjects import CoverPicture, Picture

COVER = CoverPicture()
_KEPT = 8192
_HALF_LIFE = 30  # The measured upload time halves in so many seconds, so that uploads are tried again.


class Photos:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._file_ids = OrderedDict[bytes, str]()
        self._under_way: list[float] = []  # when each began, the oldest first
        self._took = self._measured_at = 0.0

    def file_id(self, picture: Picture) -> str | None:
        if found := self._file_ids.get(key := _key(picture)):
            self._file_ids.move_to_end(key)
        return found

    def known(self, *pictures: Picture | None) -> Picture | None:
        """The first that needs no upload."""
        return next((picture for picture in pictures if picture and self.file_id(picture)), None)

    def remember(self, picture: Picture, file_id: str) -> None:
        self._file_ids[_key(picture)] = file_id
        if len(self._file_ids) > _KEPT:
            self._file_ids.popitem(last=False)

    def forget(self, picture: Picture) -> None:
        self._file_ids.pop(_key(picture), None)

    @property
    def upload_time(self) -> float:
        """In seconds: the recent average, or the median age of the uploads under way if that is more."""
        waited = self._clock() - self._under_way[len(self._under_way) // 2] if len(self._under_way) > 2 else 0
        return max(self._recent(), waited)

    @contextmanager
    def uploading(self) -> Iterator[None]:
        self._under_way.append(began := self._clock())
        try:
            yield
        finally:
            self._under_way.remove(began)
            now, recent = self._clock(), self._recent()
            self._took, self._measured_at = recent + (min(now - began, 10) - recent) / 3, now

    def _recent(self) -> float:
        return float(self._took * 0.5 ** ((self._clock() - self._measured_at) / _HALF_LIFE))


def _key(picture: Picture) -> bytes:
    return hashlib.blake2b(msgspec.json.encode(picture), digest_size=16).digest()
