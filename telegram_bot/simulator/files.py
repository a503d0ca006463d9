"""Uploaded files, which a bot may send again by their ids."""

import io
from collections import OrderedDict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from PIL import Image

from .calls import Json, Params, Upload, bad_request

_MAX_PHOTO_BYTES = 10 * 2**20
_MAX_PHOTO_SIDES = 10_000
_MAX_PHOTO_RATIO = 20


class File(NamedTuple):
    id: str
    kind: str  # "photo" or "document"
    upload: Upload
    details: Json

    def to_json(self) -> Json:
        file = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.upload.data)}
        file |= self.details
        return {self.kind: [file] if self.kind == "photo" else file}


class Files:
    def __init__(self, kept: int) -> None:
        self._kept = kept
        self._recent: OrderedDict[str, File] = OrderedDict()
        self._numbers = count(1)

    def resolve(self, kind: str, reference: object, params: Params) -> File:
        """The file that a field means: an upload, `attach://FIELD`, or the id of an earlier one."""
        if isinstance(reference, str) and reference.startswith("attach://"):
            reference = params.get(reference.removeprefix("attach://"))
        if isinstance(reference, Upload):
            return self._add(kind, reference)
        if not reference:
            raise bad_request(f"there is no {kind} in the request")
        file = self._recent.get(str(reference))
        if file is None or file.kind != kind:
            raise bad_request("wrong file identifier/HTTP URL specified")
        self._recent.move_to_end(file.id)
        return file

    @property
    def recent(self) -> Iterable[File]:
        return self._recent.values()

    def _add(self, kind: str, upload: Upload) -> File:
        if not upload.data:
            raise bad_request("file must be non-empty")
        details = _photo_size(upload.data) if kind == "photo" else {"file_name": upload.name}
        file = File(f"{kind}-{next(self._numbers)}", kind, upload, details)
        self._recent[file.id] = file
        if len(self._recent) > self._kept:
            self._recent.popitem(last=False)
        return file


def _photo_size(data: bytes) -> Json:
    if len(data) > _MAX_PHOTO_BYTES:
        raise bad_request("file is too big for a photo")
    try:
        with Image.open(io.BytesIO(data)) as image:  # Reads the header only.
            size = image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > _MAX_PHOTO_SIDES or max(size) > _MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return {"width": size[0], "height": size[1]}
