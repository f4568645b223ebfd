"""Random matches, and positions set up by hand, for the tests to examine."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from cards.chance import shuffled
from cards.dealing import deal, first_lead
from cards.games import GAMES, MIN_SEATS
from cards.length import Length
from cards.match import Match
from cards.moves import CALL, CATCH
from cards.record.reading import RecordReader
from cards.record.writing import FINISH, write_deal, write_move
from cards.round import PlayOrKeep, legal_moves
from cards.rules import Rules, rules_for
from cards.rules.free_draw import FREE_DRAW
from cards.rules.stacking import STACKING
from cards.view import seat_view

LENGTHS = (Length("rounds", 2), Length("race", 60), Length("open"))
MIXES = ((), (STACKING.name,), (FREE_DRAW.name,), (STACKING.name, FREE_DRAW.name))


class Table(NamedTuple):
    rules: Rules
    seats: int

    def __str__(self):
        return "-".join([self.rules.game.key, str(self.seats), *sorted(self.rules.house_rules)])


TABLES = [
    Table(Rules(game, frozenset(mix)), seats)
    for game, mix in product(GAMES.values(), MIXES)
    for seats in range(MIN_SEATS, game.max_seats + 1)
]


def _mixed_table(game, seats, chance):
    spellings = [chance.choice(list(rule.spellings)) for rule in rules_for(game)]
    rules = Rules.of(game, [each for each in spellings if chance.random() < 0.5])
    if rules.effects.goes_on and seats > 5:  # Random play would take thousands of moves.
        return _mixed_table(game, seats, chance)
    return Table(rules, seats) if seats in rules.seat_counts else _mixed_table(game, seats, chance)


MIXED_TABLES = [
    _mixed_table(game, seats, Random(f"{game} {number}"))
    for game in GAMES.values()
    for number, seats in enumerate([2, 2, 3, 3, 4, 4, *range(2, 11)])
]
"""Random house rules, at every size of table."""
MIXED_TABLES += [
    Table(Rules.of(game, rules.split()), seats)
    for game in GAMES.values()
    for rules, seats in (
        ("teams-2 play-on seven-zero stacking challenge hand-4", 4),
        ("teams-3 multiples jump-in hand-5", 6),
    )
]


class Position(NamedTuple):
    match: Match
    history: tuple
    entry: str = ""
    """What the record says of the step that led here."""

    def view(self, seat=None):
        return seat_view(self.match, self.match.turn if seat is None else seat, self.history)


@cache
def random_matches(table):
    """One match of each kind of length, as the list of its positions."""
    return [list(_random_match(table, length, Random(f"{table} {length}"))) for length in LENGTHS]


def positions(table, every=1):
    return [position for match in random_matches(table) for position in match][::every]


def turns(table, every=1):
    return [position for position in positions(table) if position.match.turn is not None][::every]


def _random_match(table, length, chance):
    match = Match.new(table.rules, length, table.seats)
    leader, _ = first_lead(table.rules.game, table.seats, chance)
    while not match.over:
        cards = deal(table.rules, table.seats, leader, chance)
        position = Position(match.dealt(cards), (), write_deal(cards))
        yield position
        while position.match.turn is not None:
            position = _random_move(position, chance)
            yield position
        match, leader = position.match, position.match.next_leader
        if length.kind == "open":
            match = match.finished()
            yield Position(match, position.history, FINISH)


def may_catch(round, seat):
    teams = round.effects.teams or len(round.hands)
    return round.catchable is not None and (round.catchable - seat) % teams != 0


def _random_move(position, chance):
    round = position.match.round
    seat, move = round.turn, chance.choice(legal_moves(round, round.turn))
    if move.card is None:  # Think twice, or a round with free draw lasts for thousands of moves.
        move = chance.choice(legal_moves(round, round.turn))
    anyone = chance.randrange(len(round.hands))
    if anyone != seat and (jumps := legal_moves(round, anyone)):
        seat, move = anyone, chance.choice(jumps)
    if may_catch(round, anyone) and chance.random() < 0.3:
        seat, move = anyone, CATCH
    elif 0 < len(round.hands[anyone]) <= 2 and chance.random() < 0.3:
        seat, move = anyone, CALL
    order = []

    def shuffle(discards):
        order.extend(shuffled(discards, chance))
        return tuple(order)

    match, events = position.match.moved(seat, move, shuffle)
    return Position(match, position.history + events, write_move(seat, move, tuple(order)))


def rearranged(position, viewer, chance):
    """The same position, with every card that `viewer` cannot see dealt afresh."""
    round = position.match.round
    others = [
        seat for seat in range(len(round.hands)) if (seat - viewer) % (round.effects.teams or 99)
    ]
    hidden = shuffled(sum((round.hands[seat] for seat in others), round.stock), chance)
    hands = list(round.hands)
    for seat in others:
        hands[seat], hidden = hidden[: len(hands[seat])], hidden[len(hands[seat]) :]
    drawn = round.drawn and hands[round.turn][-1]
    round = round._replace(hands=tuple(hands), stock=hidden)
    round = round._replace(wait=PlayOrKeep(drawn)) if drawn else round
    if round.pending and (played := round.wait.challenge):
        either = played._replace(bluff=chance.random() < 0.5)
        round = round._replace(wait=round.wait._replace(challenge=either))
    given = tuple(
        tuple(hand if seat == viewer else hidden[: len(hand)] for seat, hand in enumerate(hands))
        for hands in round.given
    )
    return position._replace(match=position.match._replace(round=round._replace(given=given)))


def record(game, *hands, top, stock="", moves="", rules="", match="rounds 1"):
    """A short record. `moves` are its lines, with commas between."""
    lines = [f"game {game}", f"match {match}", f"rules {rules}"]
    lines += [f"seat {name}" for name in ("Ana", "Ben", "Cy", "Di", "Eva", "Fox")[: len(hands)]]
    lines += ["deal 1", *(f"hand {seat} {hand}" for seat, hand in enumerate(hands, 1))]
    return "\n".join([*lines, f"top {top}", f"stock {stock}", *moves.split(", ")])


def played(*hands, **rest):
    """The position at the end of such a record."""
    reader = RecordReader(record(*hands, **rest))
    position = Position(reader.header()[0], ())
    for step in reader.steps(position.match):
        position = Position(step.match, () if step.deal else position.history + step.events)
    return position
