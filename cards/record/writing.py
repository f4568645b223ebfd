"""Writing a record, one entry at a time. In the text, seats count from 1."""

from collections.abc import Iterable

from cards.card import Cards
from cards.dealing import Deal
from cards.length import Length
from cards.moves import Move
from cards.record import STANDING_IN, VERSION
from cards.rules import Rules

FINISH = "finish"


def write_record(rules: Rules, length: Length, names: Iterable[str], entries: Iterable[str]) -> str:
    entries = list(entries)
    version = VERSION if any(entry.startswith("sit") for entry in entries) else 1
    lines = [f"version {version}", f"game {rules.game.key}", f"match {length}"]
    if rules.house_rules:
        lines.append(_line("rules", rules.listed))
    lines += [f"seat {_plain(name) or number}" for number, name in enumerate(names, 1)]
    lines += [f"\n{entry}" if entry.startswith("deal") else entry for entry in entries]
    return "\n".join(lines) + "\n"


def write_deal(deal: Deal) -> str:
    hands = [_line(f"hand {number}", hand) for number, hand in enumerate(deal.hands, 1)]
    return "\n".join(
        [f"deal {deal.leader + 1}", *hands, f"top {deal.top}", _line("stock", deal.stock)]
    )


def write_move(seat: int, move: Move, reshuffled: Cards = (), *, standing_in: bool = False) -> str:
    line = f"{seat + 1} {move} {STANDING_IN}" if standing_in else f"{seat + 1} {move}"
    return f"{_line('shuffle', reshuffled)}\n{line}" if reshuffled else line


def write_sit(seat: int, name: str) -> str:
    return f"sit {seat + 1} {_plain(name) or seat + 1}"


def _line(start: str, items: Iterable[object]) -> str:
    return " ".join([start, *map(str, items)])


def _plain(name: str) -> str:
    """Returns one line with no comment in it: a leading # becomes its full-width twin."""
    words = "".join(" " if letter < " " else letter for letter in name).split()
    return " ".join("＃" + word[1:] if word.startswith("#") else word for word in words)
