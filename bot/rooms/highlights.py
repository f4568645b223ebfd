"""What a match is worth retelling for. Each highlight is a fact of its record, and is unusual."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from cards.events import Caught, Drew, Event, Passed, Played, Swapped, WentOut
from cards.rules import Rules
from cards.rules.draw_until import DRAW_UNTIL
from cards.rules.stacking import STACKING, is_stack
from cards.view import TableView

Kind = Literal["stack", "comeback", "hand", "jumps", "catch"]

FEATS: tuple[Kind, ...] = ("stack", "comeback", "hand")
"""A server keeps the best of these."""
_LEAST = {"ocho": (8, 10, 13), "locos": (6, 9, 11)}
"""A stack, a comeback and a hand. Ochos Locos has fewer cards that make someone draw."""
USUAL_HAND = 7
DECIDING = 3
"""A catch decided a round if its catcher went out first within so many more cards."""
MOST_TOLD = 3


class Highlight(NamedTuple):
    kind: Kind
    size: int
    """The cards that were drawn or held, the jumps in the whole match, or 1 for a catch."""
    time: tuple[int, int] = (0, 0)
    """The round, and the place in its history. With `seat`, it says who it was."""
    seat: int = 0
    """Who took the stack, held the cards, or made the catch."""
    other: int = 0
    """Who was caught."""


def least_unusual(rules: Rules) -> dict[Kind, int]:
    """Returns the least size of each kind that is worth a word, which some rules make common."""
    more = 2 * (STACKING.name in rules.house_rules) + 4 * (DRAW_UNTIL.name in rules.house_rules)
    stack, comeback, hand = _LEAST[rules.game.key]
    return {
        "stack": stack,
        "comeback": comeback + more,
        "hand": hand + more,
        "jumps": 6,
        "catch": 1,
    }


def after_round(
    earlier: Iterable[Highlight], table: TableView, changed_hands: Collection[int | None]
) -> tuple[Highlight, ...]:
    """Returns the largest of each kind so far. Of equals, the earliest stays.

    A seat that `changed_hands` in the round makes no comeback, since two players shared it.
    """
    best = {each.kind: each for each in earlier}
    if jumps := sum(isinstance(event, Played) and event.jumped for event in table.history):
        best["jumps"] = Highlight("jumps", jumps + (best["jumps"].size if "jumps" in best else 0))
    for each in _of_round(table, changed_hands):
        if each.kind not in best or each.size > best[each.kind].size:
            best[each.kind] = each
    return tuple(best.values())


def chosen(best: Iterable[Highlight], rules: Rules) -> tuple[Highlight, ...]:
    """Returns the most unusual first. A hand that someone came back from is told only as that."""
    least = least_unusual(rules)
    unusual = {each.kind: each for each in best if each.size >= least[each.kind]}
    comeback, hand = unusual.get("comeback"), unusual.get("hand")
    if comeback and hand and comeback[1:] == hand[1:]:
        del unusual["hand"]
    ranked = sorted(unusual.values(), key=lambda each: -each.size / least[each.kind])
    return tuple(ranked[:MOST_TOLD])


def _of_round(table: TableView, changed_hands: Collection[int | None]) -> Iterator[Highlight]:
    history, counts, least = table.history, _counts(table), least_unusual(table.rules)
    # A large deal is no feat, so it raises the bar by as much.
    spare = max(max(counts[0]) - USUAL_HAND, 0)
    out = next((event.seat for event in history if isinstance(event, WentOut)), None)
    out = None if out in changed_hands else out
    for place, event in enumerate(history):
        time = table.round_number, place
        match event:
            case Drew(seat, count):
                if is_stack(history, place):
                    yield Highlight("stack", count, time, seat)
                if (held := counts[place + 1][seat]) - spare >= least["hand"]:
                    yield Highlight("hand", held, time, seat)
                if seat == out and held - spare >= least["comeback"]:
                    yield Highlight("comeback", held, time, seat)
            case Caught(seat, by) if by == out and _plays(history[place:], by) <= DECIDING:
                yield Highlight("catch", 1, time, by, seat)


def _plays(events: Iterable[Event], seat: int) -> int:
    return sum(isinstance(event, Played) and event.seat == seat for event in events)


def _counts(table: TableView) -> list[tuple[int, ...]]:
    """Returns how many cards each seat held before each event of the round, and after the last."""
    counts = [table.counts]
    for event in reversed(table.history):
        counts.append(_before(event, list(counts[-1])))
    return counts[::-1]


def _before(event: Event, counts: list[int]) -> tuple[int, ...]:
    match event:
        case Played(seat):
            counts[seat] += 1
        case Drew(seat, count):
            counts[seat] -= count
        case Swapped(seat, other):
            counts[seat], counts[other] = counts[other], counts[seat]
        case Passed():
            given = {event.giver(seat, len(counts)): count for seat, count in enumerate(counts)}
            counts = [given[seat] for seat in range(len(counts))]
    return tuple(counts)
