"""Texts and pictures to compress and send: our own, and those that a reader brings."""

import io
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bulls.text.errors import InputError
from bulls.text.files import decode_with_encoding
from bulls.theory.compression import as_bytes, require_small

MOST_TYPED = 3000
MOST_PICTURE_BYTES = 5_000_000
_MOST_PIXELS = 25_000_000
_PICTURES = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
_NOT_TEXT = "That file is not plain text. If it is a document, save it as a .txt file first."


@cache
def prose() -> str:
    """Sentences from the course's own lessons. The copy is frozen, so that figures stay put."""
    return (files("bulls.data") / "prose.txt").read_text(encoding="utf-8")


class Text(NamedTuple):
    content: bytes  # As it was saved.
    encoding: str = "utf-8"

    def __str__(self) -> str:
        return self.content.decode(self.encoding, "replace")


def typed(text: str) -> Text:
    content = as_bytes(text)
    require_small(content, MOST_TYPED)
    return Text(content)


def read_text(content: bytes) -> Text:
    if not content:
        raise InputError("That file is empty.")
    if content.startswith(
        (b"PK\x03\x04", b"%PDF")
    ):  # One may hold a CSV, and the other look like text.
        raise InputError(_NOT_TEXT)
    try:
        return Text(content, decode_with_encoding(content)[1])
    except InputError:
        raise InputError(_NOT_TEXT) from None


def read_picture(content: bytes, side: int) -> NDArray[np.uint8]:
    """A square of greys from 0 to 15, the right way up, on a white ground."""
    from PIL import Image, ImageOps

    try:
        picture: Image.Image = Image.open(io.BytesIO(content), formats=_PICTURES)
        picture.draft("L", (side, side))  # A JPEG is then read at as little as an eighth.
        if picture.width * picture.height > _MOST_PIXELS:
            raise Image.DecompressionBombError
        if picture.mode.startswith("I"):  # Greys of 16 bits would be cut off, and not scaled.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        ImageOps.exif_transpose(picture, in_place=True)
        scale = side / max(picture.size)
        width, height = (max(1, round(scale * each)) for each in picture.size)
        small = picture.convert("RGBA").resize((width, height), reducing_gap=3)
    except Image.DecompressionBombError:
        raise InputError(f"A picture may have up to {_MOST_PIXELS:,} pixels.") from None
    except Exception:  # Damage takes many forms.
        raise InputError("That is not a whole PNG, JPEG, GIF, BMP or WebP picture.") from None
    square = Image.new("L", (side, side), "white")
    square.paste(small, ((side - width) // 2, (side - height) // 2), small)
    return np.array(square.point(lambda grey: grey // 16))
