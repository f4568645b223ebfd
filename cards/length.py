"""How long a match lasts."""

from dataclasses import dataclass
from typing import Literal, Self

ROUNDS = range(1, 21)
RACES = range(50, 1001)


@dataclass(frozen=True, slots=True)
class Length:
    kind: Literal["rounds", "race", "open"]
    target: int = 0

    def __post_init__(self) -> None:
        if self.kind == "rounds" and self.target not in ROUNDS:
            raise ValueError(f"a match has {ROUNDS[0]} to {ROUNDS[-1]} rounds")
        if self.kind == "race" and self.target not in RACES:
            raise ValueError(f"a race is to between {RACES[0]} and {RACES[-1]} points")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a length as `str` writes it. Raises `ValueError`."""
        match text.lower().split():
            case ["open"]:
                return cls("open")
            case ["rounds" | "race" as kind, number] if number.isdecimal() and len(number) < 10:
                return cls("rounds" if kind == "rounds" else "race", int(number))
        raise ValueError("a match is 'rounds N', 'race N' or 'open'")

    def reached(self, rounds: int, totals: tuple[int, ...]) -> bool:
        if self.kind == "rounds":
            return rounds >= self.target
        return self.kind == "race" and max(totals) >= self.target

    def __str__(self) -> str:
        return "open" if self.kind == "open" else f"{self.kind} {self.target}"
