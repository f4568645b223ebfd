"""A seven swaps hands with a seat that it names. A zero, or an ace, passes every hand along."""

from cards.card import Card
from cards.events import Events, Passed, Swapped
from cards.moves import Move
from cards.round import Round
from cards.rules.rule import HouseRule

_PASSING = ("0", "A")


def _moves_hands(card: Card) -> bool:
    return _names_a_seat(card) or card.rank in _PASSING


def _names_a_seat(card: Card) -> bool:
    return card.rank == "7"


def _swap_or_pass(round: Round, seat: int, move: Move) -> tuple[Round, Events]:
    if not _moves_hands(round.top):
        return round, ()
    if move.target is not None:
        return _moved(round, {seat: move.target, move.target: seat}), (Swapped(seat, move.target),)
    passed, seats = Passed(round.direction, round.order), len(round.hands)
    return _moved(round, {each: passed.giver(each, seats) for each in range(seats)}), (passed,)


def _moved(round: Round, givers: dict[int, int]) -> Round:
    """Each of these seats gets the hand of its giver."""
    hands = tuple(round.hands[givers.get(seat, seat)] for seat in range(len(round.hands)))
    return round._replace(
        hands=hands,
        given=(*round.given, tuple(h if n in givers else () for n, h in enumerate(round.hands))),
        called=round.called - givers.keys(),
        catchable=None,
    )


SEVEN_ZERO = HouseRule(
    "seven-zero",
    lambda effects, _: effects._replace(
        names_a_seat=_names_a_seat,
        after_play=(*effects.after_play, _swap_or_pass),
        moves_hands=_moves_hands,
    ),
)
