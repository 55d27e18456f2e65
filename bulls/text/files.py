"""Files that people save: bytes to text, text to rows of cells, and writing with no loss."""

import csv
import io
import os
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4
from zipfile import ZipFile

from bulls.text.errors import InputError

# What spreadsheets write. Left to choose among every encoding, the library garbles short lists.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1250", "mac-roman", "cp932"]


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_file(path: Path, most_bytes: int) -> str:
    with path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise InputError(f"{path} is larger than the limit of {most_bytes // 10**6} MB.")
    return decode(content, most_bytes)


def decode(content: bytes, most_bytes: int = 10_000_000) -> str:
    """The text of a file, or of the one CSV in a zip, which may unpack to `most_bytes`."""
    from chardet import detect

    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        content = _unzipped(content, most_bytes)
    found = detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    if found["encoding"]:
        with suppress(UnicodeError):
            return content.decode(found["encoding"])
    raise InputError("That file is not text. Save it as CSV, and use that.")


def _unzipped(content: bytes, most_bytes: int) -> bytes:
    with suppress(Exception), ZipFile(io.BytesIO(content)) as archive:  # Damage takes many forms.
        names = [name for name in archive.namelist() if "__MAC" not in name]
        tables = [name for name in names if name.lower().endswith(".csv")]
        if len(tables) == 1 and archive.getinfo(tables[0]).file_size <= most_bytes:
            return archive.open(tables[0]).read(most_bytes)
    one = f"one CSV of up to {most_bytes // 1000:,} kB"
    raise InputError(f"That is a workbook, or a zip that is not {one}. Unzip it, or save as CSV.")


def read_rows(text: str) -> list[Row]:
    """The rows that hold anything, split at the mark that divides the most lines."""
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    lines = list(io.StringIO(text, newline=None))
    delimiter = max("\t;,|", key=lambda mark: sum(mark in line for line in lines[:1000]))
    table = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in table:
            spanned = lines[line - 1 : table.line_num]
            each_is_whole = all(part.count(delimiter) + 1 == len(cells) for part in spanned)
            if rows and len(spanned) > 1 and len(cells) > 1 and each_is_whole:
                raise csv.Error("two stray quotes have made one row of several whole ones")
            cells = [" ".join(cell.split()) for cell in cells]
            if any(cells):
                rows.append(Row(line, cells))
            line = table.line_num + 1
    except csv.Error:
        raise InputError(f'Line {line} has a stray quote ("), or a cell far too long.') from None
    return rows


def write_whole(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, even if the disk fills or the power goes."""
    if path.exists() and not path.is_file():  # A pipe, say, which a new file would destroy.
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
