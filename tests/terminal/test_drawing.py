"""The screens as pure functions: what fits, and what shows without colour."""

from random import Random

import pytest

from bot.rooms import playing
from bot.rooms.room import Moment
from bot.rooms.server import without_teams
from bot.rooms.view import Views
from bot.terminal.cursor import asking_for_a_jumper, asking_for_a_rival
from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import ACTION, HEIGHT, WIDTH, with_shapes, wrapped
from bot.terminal.drawing.hand import hand
from bot.terminal.drawing.results import draw_results
from bot.terminal.drawing.round import draw_round
from bot.terminal.scene import Scene
from cards.games import GAMES, LOCOS
from cards.moves import Move
from cards.rules import Rules, spellings_for
from render.words import LANGUAGES, words_for
from tests.terminal.seated import dealt, plan, stacked

NAMES = ("山田太郎" * 8, "[b]Bo[/] [@click=x]", "W" * 32, "🎴 Zoë 👩‍👩‍👧", "**Di** {n}", "مريم")
NAMES += ("G", "H", "I", "J")
say = words_for("en")


def plain(lines):
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=str)
@pytest.mark.parametrize("seats", [6, 7, 10])
def test_every_screen_of_a_full_table_with_awkward_names_is_80_by_24(game, language, seats):
    say, moment = words_for(language), Moment(0, Random(5))
    rules = Rules.of(game, [*spellings_for(game), "hand-3"])
    rules = (rules if seats == 10 else without_teams(rules)).listed
    full = plan(game.key, "race 1000", NAMES[:seats], 0, rules=rules)
    room = dealt(full, moment)
    screens = [draw_results(Scene(Views(playing.end(room, moment)), say))]
    while room.phase == "playing":
        view = room.seat_view(room.turn)
        if room.step % 64 == 1 or view.table.challengeable:
            shown = Scene(Views(room), say, room.turn, view.hand[0])
            naming = shown._replace(naming=game.suits[0], notice="word " * 25)
            asking = asking_for_a_rival(shown, room.turn), asking_for_a_jumper(shown)
            screens += map(draw_round, (Scene(Views(room), say), shown, naming, *asking))
        room = playing.take_turn(room, room.turn, view.legal[0], moment)
    screens += [draw_results(Scene(Views(each), say)) for each in (room, playing.end(room, moment))]

    for lines in screens:
        assert [line.cell_len for line in lines] == [WIDTH] * HEIGHT, plain(lines)
        assert "…" not in lines[-1].plain
    for lines in (screens[1], screens[-1]):
        assert all(name[:3] in plain(lines) for name in NAMES[:seats])


def test_a_line_never_breaks_between_a_suit_and_its_rank():
    assert plain(wrapped(with_shapes("Ana played 🔷 7"), 12)) == "Ana played\n◆ 7"


def test_names_are_never_markup():
    room = stacked(plan(names=("[b]Bo[/]", "**Di** {n}"), house=0), "R1", "R2", top="R5")
    text = plain(draw_round(Scene(Views(room), say)))
    assert "Pass the keyboard to [b]Bo[/]" in text and "**Di** {n}" in text


@pytest.mark.parametrize("size", [1, 7, 15, 16, 30, 36, 37, 50])
def test_every_card_of_a_big_hand_shows_its_rank_and_suit_and_can_be_clicked(size):
    *cards, top = Random(size).sample([card for card in LOCOS.deck if card.code != "5H"], size + 1)
    room = stacked(plan("locos"), " ".join(map(str, cards)), str(top), top="5H")
    for cursor in (cards[0], cards[-1]):
        seen = {}
        for line in hand(Scene(Views(room), say, 0, cursor)):
            for span in line.spans:
                if action := getattr(span.style, "meta", {}).get(ACTION):
                    seen[action] = seen.get(action, "") + line.plain[span.start : span.end]
        for card in cards:
            shown = seen[f"play({card.code!r})"]
            assert card.rank in shown and "♣♦♥♠"["CDHS".index(card.suit)] in shown
            assert ("║" in shown) == (card is cursor)


def test_twins_show_their_count_in_a_crowded_hand():
    twins = [f"{suit}{rank}" for suit in "RYGB" for rank in ("1", "7", "+2", "skip")] + ["W+4"]
    room = stacked(plan(), " ".join(twins * 2), "R2", top="R5")
    assert plain(hand(Scene(Views(room), say, 0, room.game.cards["R1"]))).count("×2") == len(twins)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
@pytest.mark.parametrize("draw", [faces.face, faces.large, faces.small])
def test_no_two_cards_look_alike_without_colour(game, draw):
    assert len({plain(draw(card)) for card in game.cards.values()}) == len(game.cards)


@pytest.mark.parametrize("number", range(2, 11))
def test_the_top_card_has_as_many_pips_as_it_says(number):
    assert plain(faces.large(LOCOS.cards[f"{number}H"])).count("♥") == number


@pytest.mark.parametrize("shown", [None, 1])
def test_nothing_announces_a_lapse(shown):
    room = stacked(plan(names=("Ana", "Ben")), "R1 G2", "R7 Y8", "B1 B2", top="R5")
    lapsed = playing.take_turn(room, 0, Move("play", room.game.cards["R1"]), Moment(0, Random(1)))
    assert lapsed.catchable == 0
    safe = lapsed.match._replace(round=lapsed.match.round._replace(catchable=None))
    assert draw_round(Scene(Views(lapsed), say, shown)) == draw_round(
        Scene(Views(lapsed._replace(match=safe, lapse=None)), say, shown)
    )
