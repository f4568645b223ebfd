from functools import cache
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from cards.dealing import first_lead
from cards.games import GAMES, LOCOS, OCHO
from cards.rules import Rules, spellings_for
from render import pictures
from render.pictures.caches import LETTERING
from render.pictures.lettering import fitted, lettering
from render.players import Player, Standing
from render.words import LANGUAGES, Words, words_for
from testbed import scenes
from testbed.scenes import company

say = words_for("en")
mid_round, played_out = cache(scenes.mid_round), cache(scenes.played_out)


def height(file):
    return Image.open(BytesIO(file)).height


def golden_rows(file):
    """How many golden plates a column just inside the rows' right edge crosses."""
    image = Image.open(BytesIO(file))
    column = [image.getpixel((868, y)) for y in range(150, image.height)]
    marks = "".join("x" if red > 240 and green > 180 else " " for red, green, _ in column)
    return sum(len(run) > 30 for run in marks.split())


@pytest.mark.parametrize("winners", [(), (1,), (0, 2), (0, 1, 2, 3, 4, 5)])
def test_each_winner_and_nobody_else_has_a_golden_row(winners):
    view, sheet = played_out(LOCOS, 6, 2)
    file = pictures.draw_final(view._replace(winners=winners), sheet, company(6), say)
    assert golden_rows(file) == len(winners)


def test_a_match_with_no_scored_round_has_a_picture_and_no_winner():
    view, sheet = played_out(OCHO, 3, 0)
    assert sheet == ()
    assert golden_rows(pictures.draw_final(view, sheet, company(3), say)) == 0


def test_the_final_picture_shows_the_course_and_not_only_the_totals():
    view, sheet = played_out(LOCOS, 3, 4)
    assert pictures.draw_final(view, sheet, company(3), say) != pictures.draw_final(
        view, sheet[::-1], company(3), say
    )


@pytest.mark.parametrize("points", [(0, 0), (3, 140)])
def test_two_hundred_rounds_take_no_more_room_than_two(points):
    view, _ = played_out(OCHO, 2, 1)
    short, long = (pictures.draw_final(view, (points,) * n, company(2), say) for n in (2, 200))
    assert height(short) == height(long)


@pytest.mark.parametrize("count", [1, 7, 30, 107])
def test_the_last_card_of_any_leftover_hand_is_shown(count):
    view, sheet = played_out(OCHO, 2, 1)

    def results(last):
        hand = (*OCHO.deck[: count - 1], OCHO.cards[last])
        shown = view._replace(leftovers=tuple(hand if held else () for held in view.leftovers))
        return (
            pictures.draw_round_result(shown, company(2), say),
            pictures.draw_final(shown, sheet, company(2), say),
        )

    assert not set(results("B1")) & set(results("Y1"))


def test_the_cut_shows_the_cards_of_a_tie_too():
    leader, cut = first_lead(LOCOS, 6, Random(7))
    assert len(cut) > 1
    other = ({**cut[0], leader: LOCOS.cards["3C"]}, *cut[1:])
    one, another = (pictures.draw_cut(LOCOS, c, leader, company(6), say) for c in (cut, other))
    assert one != another


@pytest.mark.parametrize("seats", [4, 10])
def test_every_picture_tells_the_last_seat_from_a_namesake(seats):
    view, sheet = played_out(LOCOS, seats, 2)
    _, cut = first_lead(LOCOS, seats, Random(2))
    rules = Rules.of(LOCOS, ["big-table"])

    def drawn(username):
        sam = Player(f"Samantha de la Fuente ({username})", username, house=0)
        players = (*company(seats - 1), sam)
        return {
            pictures.draw_lobby(rules, players, say),
            pictures.draw_cut(LOCOS, cut, 0, players, say),
            pictures.draw_table(view, players, say),
            pictures.draw_round_result(view, players, say),
            pictures.draw_final(view, sheet, players, say),
        }

    assert not drawn("samantha_de_la_fuente_1") & drawn("samantha_de_la_fuente_2")


def test_the_losers_of_ocho_are_shown_the_points_that_rank_them():
    view, _ = played_out(OCHO, 3, 1)
    hands = [(OCHO.cards["R7"], OCHO.cards["W"]), (OCHO.cards["B3"],), ()]
    LETTERING.clear()
    shown = view._replace(leftovers=tuple(hands), out=2, points=(0, 0, 60))
    pictures.draw_round_result(shown, company(3), say)
    assert {"57 left", "3 left", "+60"} <= {key[1] for key in LETTERING}


def test_the_leaderboard_marks_whoever_asked():
    standings = tuple(Standing(n, Player("Ana"), 1200, 3, 9, asker=n == 5) for n in range(1, 11))
    assert golden_rows(pictures.draw_leaderboard(OCHO, standings, say)) == 1
    assert golden_rows(pictures.draw_leaderboard(OCHO, (), say)) == 0


class Wordy(Words):
    """A language in which everything takes 40% longer to say."""

    def __call__(self, message, /, **values):
        text = super().__call__(message, **values)
        return text + ("ane sole tira " * 9)[: round(0.4 * len(text))].rstrip()


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize(
    "words", [*map(words_for, LANGUAGES), Wordy("en")], ids=[*LANGUAGES, "long"]
)
@pytest.mark.parametrize("big", [False, True])
def test_no_words_are_cut_short_in_any_language(game, words, big):
    LETTERING.clear()
    seats = 10 if big else game.max_seats
    players = (Player("Ana", away=True), *company(seats)[1:])
    view = mid_round(game, seats)._replace(totals=(888,) * seats)
    for suit in game.suits:
        pictures.draw_table(view._replace(suit=suit), players, words)
    for rounds in (0, 2):
        view, sheet = played_out(game, seats, rounds)
        pictures.draw_final(view, sheet, players, words)
    pictures.draw_round_result(view, players, words)
    pictures.draw_lobby(Rules.of(game, spellings_for(game)), players[:1], words)
    pictures.draw_rules(game, words)
    pictures.draw_leaderboard(game, (), words)
    pictures.draw_leaderboard(game, (Standing(1, players[0], 1200, 3, 9),), words)
    leader, cut = first_lead(LOCOS, 6, Random(7))
    pictures.draw_cut(LOCOS, cut, leader, company(6), words)

    lines = [key[1:] for key in LETTERING if key[0] is lettering.__wrapped__ and len(key) == 5]
    assert len(lines) > 50
    cut_short = [
        text for text, size, room, face in lines if fitted(text, size, room - 4, face)[0] != text
    ]
    assert cut_short == []
