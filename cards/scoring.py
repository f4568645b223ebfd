"""What a round is worth. Sides score, so every seat of a team has the same points."""

from cards.card import Cards
from cards.round import Round


def worth(cards: Cards) -> int:
    return sum(card.points for card in cards)


def points(round: Round) -> tuple[int, ...]:
    """Returns what each seat scores for a round that is over."""
    return (round.effects.score or by_leftovers)(round)


def leftovers(round: Round) -> tuple[int, ...]:
    """Returns what each seat's side still holds."""
    side, held = round.effects.side, list(map(worth, round.hands))
    seats = range(len(held))
    return tuple(sum(held[n] for n in seats if side(n) == side(seat)) for seat in seats)


def by_leftovers(round: Round) -> tuple[int, ...]:
    held, won = leftovers(round), winners(round)
    if round.game.winner_collects:
        collected = sum(map(worth, round.hands)) - held[won[0]]
        return tuple(collected if seat in won else 0 for seat in range(len(held)))
    return tuple(0 if seat in won else left for seat, left in enumerate(held))


def places(round: Round) -> tuple[int, ...]:
    """Returns the place of each seat's side in this round, or 0 while it has cards to play."""
    side, seats = round.effects.side, range(len(round.hands))
    done = [side(seat) for seat in reversed(round.order)]
    if round.effects.goes_on:
        holding = {side(seat) for seat in seats if round.hands[seat]}
        done = [each for each in done if each not in holding]
    done = list(dict.fromkeys(done))[::-1]  # A side finishes with the last of its seats.
    rest = 0 if round.out is None else len(done) + 1
    return tuple(done.index(side(seat)) + 1 if side(seat) in done else rest for seat in seats)


def winners(round: Round) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places(round)) if place == 1)
