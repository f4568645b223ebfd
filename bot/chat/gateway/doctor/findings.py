"""What `ochos doctor` prints: a line for each finding, as soon as it is known."""

from collections.abc import Callable

from bot.chat.places.permissions import NAMES, Needs


def named(needs: Needs) -> str:
    return ", ".join(NAMES[need] for need in needs)


class Findings:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.well = True
        """False once anything has failed."""
        self._tell = tell

    def ok(self, text: str) -> None:
        self._tell(f"ok    {text}")

    def warn(self, text: str) -> None:
        self._tell(f"warn  {text}")

    def fail(self, text: str) -> None:
        self.well = False
        self._tell(f"FAIL  {text}")

    def add(self, text: str) -> None:
        """Says more about the line before."""
        self._tell(f"      {text}")
