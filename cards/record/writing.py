"""Writing a record, one entry at a time. In the text, seats count from 1."""

from collections.abc import Iterable

from cards.card import Cards
from cards.dealing import Deal
from cards.length import Length
from cards.moves import Move
from cards.record import VERSION
from cards.rules import Rules

FINISH = "finish"


def write_record(rules: Rules, length: Length, names: Iterable[str], entries: Iterable[str]) -> str:
    lines = [f"version {VERSION}", f"game {rules.game.key}", f"match {length}"]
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


def write_move(seat: int, move: Move, reshuffled: Cards = ()) -> str:
    line = f"{seat + 1} {move}"
    return f"{_line('shuffle', reshuffled)}\n{line}" if reshuffled else line


def _line(start: str, items: Iterable[object]) -> str:
    return " ".join([start, *map(str, items)])


def _plain(name: str) -> str:
    """One line with no comment in it: a leading # becomes its full-width twin."""
    words = "".join(" " if letter < " " else letter for letter in name).split()
    return " ".join("＃" + word[1:] if word.startswith("#") else word for word in words)
