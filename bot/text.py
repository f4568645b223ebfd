"""The text of a file that a person saved, in whichever encoding their editor chose."""

import re
from pathlib import Path

import chardet

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
"""Any other legacy encoding is read as Windows-1252, which garbles only what is not ASCII."""


class BadFile(Exception):
    """A fault of a file as a whole, with no line to point at. The message is one line."""


def read_text(file: Path, most: int) -> str:
    """Returns the text of a file of up to `most` bytes. Raises `BadFile`."""
    try:
        with file.open("rb") as stream:
            data = stream.read(most + 1)
    except OSError as error:
        raise BadFile(f"the file cannot be read: {error.strerror}") from None
    if len(data) > most:
        limit = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1000} kB"
        raise BadFile(f"the file is too large: the limit is {limit}")
    return text_of(data)


def text_of(data: bytes) -> str:
    """Decodes settings or a match record. Raises `BadFile` if they mix two encodings."""
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) or 1)
    text = data.decode(found["encoding"] or "cp1252", errors="replace")
    if _partly_utf16(data, text) if b"\0" in data else _partly_utf8(data):
        raise BadFile(
            "the file mixes two encodings, or is not text: "
            "open it in an editor, retype any garbled lines, and save it as UTF-8"
        )
    return text


def _partly_utf16(data: bytes, text: str) -> bool:
    """Whether a file that has NUL bytes, as UTF-16 does, has 8-bit text too.

    UTF-16 that is read as 8-bit text keeps its NULs. 8-bit text that is read as UTF-16 turns into
    Asian letters, and no setting or move starts with one. If such text was added to an unfinished
    line, the file still ends with an 8-bit line ending.
    """
    garbled = re.search(r"(?m)\0|^[^\0-\u08ff\s\ufeff]", text)
    return bool(garbled or re.fullmatch(rb"[^\0\n]{5}\n", data[-6:]))


def _partly_utf8(data: bytes) -> bool:
    """Whether some of the runs of bytes beyond ASCII are valid UTF-8, and others are not."""
    # In Windows-1252 a letter and a closing quote, such as ß“, may be UTF-8 by chance.
    runs = set(
        re.findall(
            rb"[\x80-\xff]+", re.sub(rb"[\xc6-\xdf][\x91-\x94\xab\xbb](?![\x80-\xff])", b"", data)
        )
    )
    if all(len(run) in (4, 6) for run in runs):
        return False  # So are many names in a legacy Chinese or Korean encoding.
    return len({run.decode(errors="ignore").encode() == run for run in runs}) > 1
