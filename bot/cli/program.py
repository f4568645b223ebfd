"""How to type this program's name, for advice that can be pasted."""

import sys
from pathlib import Path
from shutil import which


def program() -> str:
    """Returns `ochos` if that finds this install, and otherwise its whole path."""
    own = Path(sys.executable).with_name("ochos")
    found = which("ochos")
    return "ochos" if found and (Path(found).parent == own.parent or not which(own)) else str(own)
