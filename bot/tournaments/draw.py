"""Who sits with whom."""

from itertools import combinations, pairwise, product
from math import ceil
from random import Random

from bot.rooms.codes import new_room_id
from bot.tournaments.standings import by_points
from bot.tournaments.tournament import Heat, Leg, Tournament

TABLE = 4


def next_leg(tournament: Tournament, chance: Random) -> Leg:
    """Draws the first leg by lot, later ones by standing, and the final from the best four."""
    drawn = tournament.drawn
    if len(tournament.legs) == tournament.legs_wanted:
        tables = [finalists(tournament)]
    else:
        order = _best_first(tournament) if tournament.legs else chance.sample(drawn, len(drawn))
        tables = _with_fewer_repeats(_even_tables(order), tournament)
    return tuple(Heat(new_room_id(chance), tuple(table)) for table in tables)


def finalists(tournament: Tournament) -> list[int]:
    """Returns those who would play the final if it were drawn now."""
    return _best_first(tournament)[:TABLE]


def _best_first(tournament: Tournament) -> list[int]:
    drawn = tournament.drawn
    return [line.entrant for line in by_points(tournament) if line.entrant in drawn]


def _even_tables(order: list[int]) -> list[list[int]]:
    count = ceil(len(order) / TABLE)
    ends = [ceil(len(order) * table / count) for table in range(count + 1)]
    return [order[start:end] for start, end in pairwise(ends)]


def _with_fewer_repeats(tables: list[list[int]], tournament: Tournament) -> list[list[int]]:
    """Neighbouring tables swap one pair, the closest in standing, if that saves a repeat."""
    heats = (heat for leg in tournament.legs for heat in leg)
    met = {frozenset(pair) for heat in heats for pair in combinations(heat.entrants, 2)}

    def repeats(*tables: list[int]) -> int:
        return sum(frozenset(pair) in met for table in tables for pair in combinations(table, 2))

    for number in range(len(tables) - 1):
        upper, lower = tables[number : number + 2]
        if not repeats(upper, lower):
            continue
        options = [(upper, lower)] + [
            ([b if x == a else x for x in upper], [a if x == b else x for x in lower])
            for a, b in product(reversed(upper), lower)
        ]
        tables[number : number + 2] = min(options, key=lambda pair: repeats(*pair))
    return tables
