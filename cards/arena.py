"""Rounds played with nobody watching, to compare ways of playing."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from cards import scoring
from cards.card import Cards
from cards.chance import shuffled
from cards.dealing import deal
from cards.events import Events
from cards.house import LEVELS, Level, choose, jump, remembers_to_call
from cards.length import Length
from cards.match import Match
from cards.moves import CALL, Move
from cards.record.writing import write_deal, write_move
from cards.round import legal_moves
from cards.rules import Rules
from cards.view import SeatView, seat_view

SINGLE_ROUND = Length("rounds", 1)
_Z = NormalDist().inv_cdf(0.975)


class Contestant(NamedTuple):
    name: str
    choose: Callable[[SeatView, Random], Move]
    calls: Callable[[Random], bool] = lambda _: False
    """A call shows only in the record, because house players never catch each other."""
    jump: Callable[[SeatView, Random], Move | None] = lambda view, chance: None


def _house(level: Level) -> Contestant:
    return Contestant(
        level,
        lambda view, chance: choose(view, level, chance),
        partial(remembers_to_call, level),
        lambda view, chance: jump(view, level, chance),
    )


RANDOM = Contestant(
    "random",
    lambda view, chance: chance.choice(view.legal),
    jump=lambda view, chance: chance.choice((*view.legal, None)),
)
CONTESTANTS = {player.name: player for player in (RANDOM, *map(_house, LEVELS))}


class Outcome(NamedTuple):
    match: Match
    entries: list[str]
    """These are the round's entries, as a record writes them."""
    history: Events


def play_round(match: Match, leader: int, players: Sequence[Contestant], chance: Random) -> Outcome:
    """Deals the match's next round and plays it out."""
    cards = deal(match.rules, len(players), leader, chance)
    match, entries = match.dealt(cards), [write_deal(cards)]
    history: Events = ()
    order: Cards = ()

    def shuffle(discards: Cards) -> Cards:
        nonlocal order
        order = shuffled(discards, chance)
        return order

    while match.turn is not None:
        view, chosen = next_move(match, history, players, chance)
        seat = view.seat
        calls = chosen.card and len(view.hand) == 2 and players[seat].calls(chance)
        for move in (CALL, chosen) if calls else (chosen,):
            order = ()
            match, events = match.moved(seat, move, shuffle)
            history += events
            entries.append(write_move(seat, move, order))
    return Outcome(match, entries, history)


def next_move(
    match: Match, history: Events, players: Sequence[Contestant], chance: Random
) -> tuple[SeatView, Move]:
    """Whoever wants to jump is quicker than the seat to move, and luck decides between two."""
    round = match.round
    assert round is not None
    able = [seat for seat in range(len(players)) if seat != round.turn and legal_moves(round, seat)]
    chance.shuffle(able)
    for seat in able:
        view = seat_view(match, seat, history)
        if move := players[seat].jump(view, chance):
            return view, move
    view = seat_view(match, round.turn, history)
    return view, players[round.turn].choose(view, chance)


def contest(
    rules: Rules, players: Sequence[Contestant], rounds: int, seed: int
) -> Iterator[Outcome]:
    """Plays single-round matches, with the lead going round the table."""
    match = Match.new(rules, SINGLE_ROUND, len(players))
    for number in range(rounds):
        # Seeded one by one, so that a round's deal does not depend on the play before it.
        yield play_round(match, number % len(players), players, Random(f"{seed} {number}"))


def winners(outcome: Outcome) -> tuple[int, ...]:
    """Returns the seats of the side that won the round."""
    assert outcome.match.round is not None
    return scoring.winners(outcome.match.round)


class Share(NamedTuple):
    wins: int
    rounds: int

    @property
    def value(self) -> float:
        return self.wins / self.rounds

    @property
    def interval(self) -> tuple[float, float]:
        """Returns Wilson's 95% interval, which stays between 0 and 1 however few the rounds."""
        middle = self.wins + _Z**2 / 2
        reach = _Z * sqrt(self.wins * (1 - self.value) + _Z**2 / 4)
        whole = self.rounds + _Z**2
        return max(0.0, (middle - reach) / whole), min(1.0, (middle + reach) / whole)
