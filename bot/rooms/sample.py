"""A match that is stored nowhere, for showing what a table looks like."""

from random import Random

from bot.rooms import playing
from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from cards.games import OCHO
from cards.house import choose
from cards.rules import Rules


def sample_views(host: str, place: Place) -> tuple[Views, Views]:
    """A deal, and the move after it."""
    moment = Moment(0, Random(8))
    options = Options(Rules(OCHO), OCHO.default_length, code_only=True, turn_time=None)
    dealt = Opening(options, dealt=True).room(Person(0, host, place), moment)
    assert dealt.turn is not None
    move = choose(dealt.seat_view(dealt.turn), "normal", moment.chance)
    moved = playing.take_turn(dealt, dealt.turn, move, moment)
    return Views(dealt), Views(moved)
