"""A new house rule that only sets an effect is treated like the rule that already sets it."""

from random import Random

import pytest

import cards.rules
from bot.rooms import deadlines, lobby, moves, seating
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.terminal.keyboard import has_jumps
from cards.games import OCHO
from cards.house import choose
from cards.moves import Foul, Move
from cards.record.position import position
from cards.rules import Rules
from cards.rules.rule import HouseRule
from render.fouls import explain
from render.words import words_for
from tests.cards.matches import played
from tests.chat.hall import dealt

ANA, BEN = Person(1, "Ana", Place(1, 10)), Person(2, "Ben", Place(1, 10))
NOW = Moment(0.0, Random(1))


@pytest.fixture
def toy(monkeypatch):
    """Adds a rule named `toy` that sets the given effects, and returns Ocho played with it."""

    def add(**changes):
        rule = HouseRule("toy", lambda effects, _: effects._replace(**changes))
        monkeypatch.setattr(cards.rules, "HOUSE_RULES", (*cards.rules.HOUSE_RULES, rule))
        monkeypatch.setitem(cards.rules.SPELLINGS, rule.name, (rule, 0))
        return Rules.of(OCHO, [rule.name])

    return add


def nines(round, seat):
    return [card for card in round.hands[seat] if card.rank == "9"]


def play(code):
    return Move("play", OCHO.cards[code])


def after_ana_plays(rules, bens_hand):
    room = lobby.open_room(ANA, Options(rules, OCHO.default_length), 0, NOW)
    room = dealt(seating.join(room, BEN, NOW), NOW, ("R1 R2 R3", bens_hand), "R5", "", 60)
    return moves.move(room, ANA, room.step, play("R1"), NOW)


def test_a_position_lists_a_toy_rules_jumps(toy):
    toy(jumps=nines)
    match = played("ocho", "R1 R2", "G9 B4", top="R5", rules="toy").match
    assert position(match)["jumps"] == ["2 play G9"]


def test_the_house_leaves_time_for_a_toy_rules_jumps(toy):
    room = after_ana_plays(toy(jumps=nines), "G1 G2 G3")
    room = room._replace(seats=(room.seats[0], room.seats[1]._replace(away=True)))
    assert deadlines.main_deadline(room) == (deadlines.AMONG_JUMPERS, "house")


def test_a_late_tap_is_beaten_to_it_under_a_toy_rules_jumps(toy):
    room = after_ana_plays(toy(jumps=nines), "G9 G2 G3")
    with pytest.raises(Refusal) as refusal:
        moves.move(room, BEN, room.step - 1, play("G9"), NOW)
    assert refusal.value.why is Why.BEATEN_TO_IT


def test_the_terminal_offers_a_toy_rules_jumps(toy):
    assert has_jumps(Views(after_ana_plays(toy(jumps=nines), "G1 G2 G3")).public)
    assert not has_jumps(Views(after_ana_plays(Rules(OCHO), "G1 G2 G3")).public)


def test_a_foul_says_to_stack_under_a_toy_rules_answers(toy):
    toy(answers=lambda card, top: card.draws == top.draws)

    def told(rules):
        now = played("ocho", "R+2 R1 R2", "G+2 B4", top="R5", rules=rules, moves="1 play R+2")
        return explain(Foul.MUST_ANSWER, now.view().table, ("Ana", "Ben"), words_for("en"))

    assert told("toy") == told("stacking")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_house_trades_a_long_hand_under_a_toy_rule_that_moves_hands(toy, level):
    toy(**Rules.of(OCHO, ["seven-zero"]).effects._asdict())

    def chosen(rules):
        hands = ("R0 G5 G1 G2 G3 G4 G6 G8", "G4 B1", "B2 Y1")
        view = played("ocho", *hands, top="R5", rules=rules).view()
        return choose(view, level, Random(1))

    assert chosen("toy") == chosen("seven-zero") == play("R0") != chosen("")
