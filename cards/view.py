"""What may be known about a match. Screens and house players get these, never the round."""

from typing import NamedTuple

from cards import scoring
from cards.card import Card, Cards, Suit
from cards.events import Drew, Events, Passed, Played, Swapped
from cards.games import Game
from cards.length import Length
from cards.match import Match
from cards.moves import Move
from cards.round import AnswerOrDraw, legal_moves
from cards.rules import Rules


class TableView(NamedTuple):
    """What a bystander knows."""

    rules: Rules
    length: Length
    round_number: int
    totals: tuple[int, ...]
    places: tuple[int, ...]
    winners: tuple[int, ...]
    over: bool
    counts: tuple[int, ...]
    stock: int
    discards: Cards
    """The top card comes last."""
    suit: Suit
    turn: int | None
    direction: int
    pending: int
    called: frozenset[int]
    challengeable: bool
    """Whether the seat to move may challenge the top card."""
    history: Events
    """This round's events, oldest first."""
    out: int | None
    """None until the round is over, and then the first seat that went out."""
    round_places: tuple[int, ...]
    """The place of each seat's side in this round, or 0. It is empty until someone goes out."""
    leftovers: tuple[Cards, ...]
    """Once the round is over, this has every hand, sorted. It is empty until then."""
    points: tuple[int, ...]
    """Once the round is over, this has each seat's score for it. It is empty until then."""

    @property
    def game(self) -> Game:
        return self.rules.game

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def round_winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.round_places) if place == 1)

    @property
    def single_round(self) -> bool:
        return self.length == Length("rounds", 1)

    def allied(self, seat: int, other: int) -> bool:
        return self.rules.effects.side(seat) == self.rules.effects.side(other)


class SeatView(NamedTuple):
    """What one player knows."""

    table: TableView
    seat: int
    hand: Cards
    """The cards are in the order received."""
    drawn: Card | None
    legal: tuple[Move, ...]
    """Out of turn, these are jumps."""
    given: tuple[Cards, ...] = ()
    """For each `Swapped` or `Passed` of the history, this has what the seat gave away, if any."""
    partners: tuple[tuple[int, Cards], ...] = ()
    """Each partner's seat, with their cards."""

    @property
    def on_turn(self) -> bool:
        return self.table.turn == self.seat

    @property
    def rivals(self) -> list[int]:
        """The seats of other sides that still hold cards."""
        table = self.table
        return [
            n for n, count in enumerate(table.counts) if count and not table.allied(n, self.seat)
        ]

    def received(self) -> dict[int, Cards]:
        """Returns the cards taken since this seat last played, by their event's history index."""
        taken: dict[int, Cards] = {}
        end = len(self.hand)
        for place in reversed(range(len(self.table.history))):
            event = self.table.history[place]
            if isinstance(event, Played) and event.seat == self.seat:
                break
            if isinstance(event, Passed) or (
                isinstance(event, Swapped) and event.other == self.seat
            ):
                break
            if isinstance(event, Drew) and event.seat == self.seat:
                taken[place] = self.hand[end - event.count : end]
                end -= event.count
        return taken


def table_view(match: Match, history: Events = ()) -> TableView:
    round = match.round
    assert round is not None, "there is nothing to see before the first deal"
    shown = round.out is not None
    return TableView(
        rules=match.rules,
        length=match.length,
        round_number=match.scored if shown else match.scored + 1,
        totals=match.totals,
        places=match.places,
        winners=match.winners,
        over=match.over,
        counts=tuple(map(len, round.hands)),
        stock=len(round.stock),
        discards=round.discards,
        suit=round.suit,
        turn=match.turn,
        direction=round.direction,
        pending=round.pending,
        called=round.called,
        challengeable=isinstance(round.wait, AnswerOrDraw) and bool(round.wait.challenge),
        history=history,
        out=round.out,
        round_places=scoring.places(round) if round.order else (),
        leftovers=tuple(map(match.rules.game.sort, round.hands)) if shown else (),
        points=scoring.points(round) if shown else (),
    )


def seat_view(match: Match, seat: int, history: Events = ()) -> SeatView:
    return own_view(match, seat, table_view(match, history))


def own_view(match: Match, seat: int, table: TableView) -> SeatView:
    """Adds a seat's cards to what everyone sees."""
    round = match.round
    assert round is not None
    legal = () if match.over else tuple(legal_moves(round, seat))
    drawn = round.drawn if table.turn == seat else None
    given = tuple(hands[seat] for hands in round.given)
    allies = round.effects.partners(seat, len(round.hands)) if round.effects.teams else ()
    partners = tuple((each, round.hands[each]) for each in allies)
    return SeatView(table, seat, round.hands[seat], drawn, legal, given, partners)
