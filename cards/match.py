"""A match: rounds, totals and winners."""

from itertools import zip_longest
from math import inf
from typing import NamedTuple, Self

from cards.dealing import Deal
from cards.events import Events
from cards.length import Length
from cards.moves import Foul, IllegalMove, Move
from cards.play import apply
from cards.round import Round, Shuffle
from cards.rules import Rules
from cards.scoring import leftovers, points


class Match(NamedTuple):
    rules: Rules
    length: Length
    totals: tuple[int, ...]
    scored: int = 0
    """How many rounds have been scored."""
    round: Round | None = None
    """The round in play, or the one just ended."""
    leader: int | None = None
    """This seat led `round`."""
    over: bool = False

    @classmethod
    def new(cls, rules: Rules, length: Length, seats: int) -> Self:
        return cls(rules, length, (0,) * seats)

    @property
    def turn(self) -> int | None:
        if self.over or self.round is None or self.round.out is not None:
            return None
        return self.round.turn

    @property
    def next_leader(self) -> int | None:
        """Returns who must lead next, or None before the first deal, which anyone may lead."""
        if self.round is None or self.leader is None:
            return None
        if self.rules.game.winner_leads:
            return self.round.out
        return (self.leader + 1) % len(self.totals)

    @property
    def places(self) -> tuple[int, ...]:
        """Places count from 1. Equal totals share one, unless leftovers tell them apart."""
        sign = -1 if self.rules.game.winner_collects else 1
        ranks: list[tuple[float, float]] = [(sign * total, 0) for total in self.totals]
        by_leftovers = self.rules.game.winner_collects and not self.rules.effects.score
        if by_leftovers and self.round and self.round.out is not None:
            # Only the winner of a round scores, so the others would all be level.
            best = max(self.totals)
            # A seat added since then has no hand, and goes behind those who played.
            totals = zip_longest(self.totals, leftovers(self.round), fillvalue=inf)
            ranks = [(-total, 0 if total == best else held) for total, held in totals]
        sides = ranks[: self.rules.effects.teams or None]  # The first seats are one of each team.
        return tuple(sum(other < rank for other in sides) + 1 for rank in ranks)

    @property
    def totals_at_deal(self) -> tuple[int, ...]:
        if self.round is None or self.round.out is None:
            return self.totals
        scores = zip_longest(self.totals, points(self.round), fillvalue=0)
        return tuple(total - scored for total, scored in scores)

    @property
    def winners(self) -> tuple[int, ...]:
        if not (self.over and self.scored):
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def check_deal(self, leader: int) -> None:
        if self.over:
            raise IllegalMove(Foul.MATCH_OVER)
        if self.turn is not None:
            raise IllegalMove(Foul.ROUND_NOT_OVER)
        if self.next_leader not in (None, leader):
            raise IllegalMove(Foul.WRONG_LEADER)

    def with_new_seat(self) -> Self:
        """Adds a seat between rounds, which starts on the worst total. Raises `IllegalMove`."""
        if self.over:
            raise IllegalMove(Foul.MATCH_OVER)
        if self.turn is not None:
            raise IllegalMove(Foul.ROUND_NOT_OVER)
        worst = min if self.rules.game.winner_collects else max
        return self._replace(totals=(*self.totals, worst(self.totals)))

    def dealt(self, deal: Deal) -> Self:
        self.check_deal(deal.leader)
        rules, top = self.rules, deal.top
        assert top.suit is not None, "the first card is never a wild"
        round = Round(
            game=rules.game,
            effects=rules.effects,
            hands=deal.hands,
            stock=deal.stock,
            discards=(top,),
            suit=top.suit,
            turn=deal.leader,
        )
        return self._replace(round=round, leader=deal.leader)

    def moved(self, seat: int, move: Move, shuffle: Shuffle) -> tuple[Self, Events]:
        if self.over:
            raise IllegalMove(Foul.MATCH_OVER)
        if self.round is None:
            raise IllegalMove(Foul.ROUND_OVER)
        round, events = apply(self.round, seat, move, shuffle)
        if round.out is None:
            return self._replace(round=round), events
        totals = tuple(map(sum, zip(self.totals, points(round), strict=True)))
        scored = self.scored + 1
        over = self.length.reached(scored, totals)
        return self._replace(round=round, totals=totals, scored=scored, over=over), events

    def finished(self) -> Self:
        """Ends the match where it stands. An unfinished round scores nothing."""
        return self._replace(over=True, round=self.round and self.round._replace(catchable=None))
