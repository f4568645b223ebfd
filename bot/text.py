"""The text of a file that a person saved, in whichever encoding their editor chose."""

from math import inf

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""Likeliest first. Latin-1 reads any bytes, so another encoding garbles only what is not ASCII."""


def text_of(data: bytes) -> str:
    # Tokens and players' names look like noise, so noise neither bars a reading nor ranks it.
    # An encoding that the text names, as a database's address may, is not the text's own.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    return str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding)))
