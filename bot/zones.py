"""Which copy of the world's time zones is used."""

import re
import zoneinfo
from contextlib import suppress
from pathlib import Path

import tzdata


def use_newest_zones() -> None:
    """Makes `zoneinfo` use the tzdata package, unless the system's files are known to be newer.

    It would prefer the system's, however old, and a zone whose clocks have changed would be wrong.
    """
    newer = [folder for folder in zoneinfo.TZPATH if _edition(Path(folder)) > tzdata.IANA_VERSION]
    zoneinfo.reset_tzpath(newer)
    zoneinfo.ZoneInfo.clear_cache()


def _edition(folder: Path) -> str:
    """Returns the edition of a folder of zone files, such as 2026a, or "" if it does not say."""
    for name in ("tzdata.zi", "+VERSION"):  # Linux has the first, and macOS the second.
        with suppress(OSError), (folder / name).open("rb") as file:
            if found := re.search(rb"\d{4}[a-z]+", file.readline()):
                return found[0].decode()
    return ""
