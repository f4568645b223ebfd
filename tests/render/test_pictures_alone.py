from io import BytesIO

import pytest
from PIL import Image, ImageChops

from cards.games import LOCOS, OCHO
from cards.moves import CHALLENGE, DRAW, KEEP, Move
from cards.view import SeatView
from render.pictures import draw_daily, draw_lesson
from render.pictures.caches import LETTERING
from render.pictures.fonts import SANS
from render.pictures.lettering import fitted, lettering
from render.players import Player
from render.words import words_for
from testbed.scenes import mid_round

say = words_for("en")
NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
TABLE = mid_round(OCHO, 4, seed=3)
CARDS = tuple(OCHO.cards.values())
WILD = OCHO.cards["W"]


def lettered(draw, *details):
    """Each line of the picture, as it is after any cutting short."""
    LETTERING.clear()
    draw(*details, say)
    lines = [key[1:4] for key in LETTERING if key[0] is lettering.__wrapped__]
    return [fitted(*line, SANS)[0] for line in lines]


def holding(hand, **changes):
    return SeatView(TABLE._replace(**changes), 1, hand, None, ())


def hand_in_grey(view, played, better):
    picture = Image.open(BytesIO(draw_lesson(view, played, better, NAMES, say)))
    return picture.convert("L").crop((0, 224, 900, 432))


def differ(one, other):
    return ImageChops.difference(one, other).getextrema()[1] > 100


@pytest.mark.parametrize(("direction", "order"), [(1, "Cy Di Ana"), (-1, "Ana Di Cy")])
def test_a_lesson_lists_the_rivals_in_the_order_of_play(direction, order):
    lines = lettered(draw_lesson, holding(CARDS[:3], direction=direction), DRAW, KEEP, NAMES)
    assert [line for line in lines if line in NAMES] == order.split()


def test_a_lesson_counts_the_cards_of_nine_rivals():
    view = holding(CARDS[:3], counts=tuple(range(20, 30)))
    lines = set(lettered(draw_lesson, view, DRAW, KEEP, NAMES))
    assert lines >= {*NAMES, *map(str, range(20, 30))} - {"Ben", "21"}


@pytest.mark.parametrize(
    ("move", "detail"),
    [
        (DRAW, "Draw 4"),
        (KEEP, "Keep"),
        (CHALLENGE, "Challenge"),
        (Move("play", WILD, "G"), "green"),
        (Move("play", WILD, target=1), "Ben"),
    ],
)
def test_a_lesson_says_what_a_card_cannot_show(move, detail):
    view = holding((WILD,), pending=4, suit="R")
    lines = lettered(draw_lesson, view, Move("play", WILD, "B"), move, NAMES)
    assert {"+4", "red", "blue", detail} <= set(lines)


@pytest.mark.parametrize("size", [2, 8, 12, 30, 54])
def test_the_two_marks_in_a_hand_differ_without_colour(size):
    view, first, last = holding(CARDS[:size]), Move("play", CARDS[0]), Move("play", CARDS[size - 1])
    assert differ(hand_in_grey(view, first, last), hand_in_grey(view, last, first))
    assert differ(hand_in_grey(view, last, last), hand_in_grey(view, DRAW, last))


@pytest.mark.parametrize(
    ("game", "par", "verdict"),
    [
        (OCHO, 59, {"Beat par!"}),
        (OCHO, 60, {"Matched par"}),
        (OCHO, 61, set()),
        (LOCOS, 59, set()),
        (LOCOS, 60, {"Matched par"}),
        (LOCOS, 61, {"Beat par!"}),
    ],
)
def test_a_daily_is_set_against_par_by_its_own_games_scoring(game, par, verdict):
    lines = set(lettered(draw_daily, game, "3 May", Player("Ana"), (0, 18, 42), par, 5))
    assert lines & {"Beat par!", "Matched par"} == verdict
    assert lines >= {"Ana", "0", "18", "42", "60", str(par), "5 days in a row"}
