"""What a hand and the rulebook say under house rules."""

from random import Random

from bot.chat.screens.hand import hand
from bot.chat.screens.reader import Reader
from bot.rooms import lobby, playing, seating
from bot.rooms.offers import Circumstances
from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from cards.games import GAMES, OCHO
from cards.rules import Rules
from render.house_rules import house_rule_line
from render.news import Teller
from render.words import words_for
from tests.chat.hall import dealt

SAY, NOW = words_for("en"), Moment(0.0, Random(1))


def after(rule, hands, *cards):
    ana, *others = [Person(id, name, Place(1, 1)) for id, name in enumerate(("Ana", "Ben", "Cy"))]
    room = lobby.open_room(ana, Options(Rules.of(OCHO, [rule]), OCHO.default_length), 0, NOW)
    for person in others:
        room = seating.join(room, person, NOW)
    room = dealt(room, NOW, hands, "R5", "", 60)
    for card in cards:
        move = next(move for move in room.seat_view(room.turn).legal if str(move.card) == card)
        room = playing.take_turn(room, room.turn, move, NOW)
    return Views(room)


def test_only_the_last_change_of_hands_is_a_headline():
    view = after("seven-zero", ("R0 B0 B1 B2", "G1 G2 G3", "Y1 Y2 Y3"), "R0", "B0").of(2)
    assert sum(each.striking for each in Teller(view.room, SAY).for_seat(view.hand)) == 1


def test_a_jump_is_not_offered_while_the_move_waits():
    views = after("jump-in", ("R7 B1 B2", "G3 G4", "R7 B7 R1"), "R7")
    view, offers = views.of(2), views.offers(views.public.people[2], Circumstances(0))
    assert "can jump" in hand(view, offers, Reader(SAY)).text
    assert "can jump" not in hand(view._replace(move_waits=True), offers, Reader(SAY)).text


def test_seven_zero_names_the_card_of_its_game():
    ocho, locos = (house_rule_line("seven-zero", game, SAY) for game in GAMES.values())
    assert "a zero" in ocho and "ace" not in ocho
    assert "an ace" in locos and "zero" not in locos
