from random import Random

from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.tournaments import entering, progress
from bot.tournaments.tournament import Outcome, Tournament
from cards.games import GAMES
from cards.length import Length
from cards.rules import Rules

PLACE = Place(1, 10)
OPTIONS = Options(Rules(GAMES["ocho"], frozenset()), Length("rounds", 1))


def person(number):
    return Person(100 + number, f"P{number}", PLACE)


def at(now, seed=1):
    return Moment(now, Random(f"{seed} {now}"))


def signed_up(size, legs=2, **fields):
    tournament = Tournament("night", PLACE, 1, "en-US", OPTIONS, legs, 0.0, **fields)
    for number in range(size):
        tournament = entering.join(tournament, person(number))
    return tournament


def placed(*places):
    return tuple(Outcome(place, played=True, stayed=True) for place in places)


def after_leg(tournament, seed=1):
    """Each table finishes in the order of signing up, and the break passes."""
    for _, heat in tournament.open_heats:
        places = (sorted(heat.entrants).index(number) + 1 for number in heat.entrants)
        tournament = progress.record(tournament, heat.room, placed(*places), at(tournament.since))
    return progress.pass_deadline(tournament, at(tournament.since + progress.BREAK, seed))
