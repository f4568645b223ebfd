import pytest

from cards.coach import Motive, Reason, advise, review
from cards.games import GAMES, LOCOS, OCHO
from render.advice import hint_lines, reason_text, review_lines
from render.words import words_for
from tests.cards.matches import played, record

say = words_for("en")
NAMES = ("Ana", "{Ben}")
HANDS = ("W R1 G3 G4 Y6", "B1 B2 B3 B4")


@pytest.mark.parametrize("game", GAMES.values())
def test_every_reason_has_a_sentence_of_its_own(game):
    texts = {reason_text(Reason(why, 1, game.suits[0], 2), game, NAMES, say) for why in Motive}
    assert len(texts) == len(Motive) and all(text.endswith(".") for text in texts)


def test_a_reason_names_the_rival_and_speaks_as_its_game_does():
    drew = Reason(Motive.DREW_ON, 1, "G")
    assert reason_text(drew, OCHO, NAMES, say) == "{Ben} had just drawn on green."
    assert "an eight" in reason_text(Reason(Motive.KEEPS_WILD), LOCOS, NAMES, say)
    assert "colours" in reason_text(Reason(Motive.FEWER_SUITS), OCHO, NAMES, say)


def test_a_hint_gives_the_move_and_the_reason():
    view = played("ocho", *HANDS, top="R5").view()
    assert hint_lines(advise(view), view, NAMES, say) == [
        "Hint: 🔺 1 (rather than Wild, naming green)",
        "This keeps a wild for later, when nothing else fits.",
    ]


def test_a_hint_names_the_whole_of_a_run():
    view = played(
        "ocho", "Rskip Gskip G4", HANDS[1], top="R5", rules="free-draw", stock="B1"
    ).view()
    hint, _ = hint_lines(advise(view), view, NAMES, say)
    assert hint == "Hint: 🔺 Skip, then 🟩 Skip, then 🟩 4"


@pytest.mark.parametrize(
    ("hand", "moves", "reminded"),
    [
        ("R1 G2", "", True),
        ("R1 G2", "1 call", False),
        ("G1 G2", "", False),
        ("R1 G2 G3", "", False),
    ],
)
def test_a_hint_reminds_whoever_is_about_to_need_the_call(hand, moves, reminded):
    view = played("ocho", hand, HANDS[1], top="R5", moves=moves).view()
    assert (
        "Remember to call: Last card!" in hint_lines(advise(view), view, NAMES, say)
    ) is reminded


def test_a_review_opens_with_its_accuracy_and_praises_only_what_earned_it():
    found = review(record("ocho", *HANDS, top="R5", moves="1 play R1"), 0)
    assert review_lines(found, say)[0] == "Too few choices for an accuracy"
    found = found._replace(accuracy=97, judged=12)
    assert review_lines(found, say)[0] == "Accuracy 97" and "12" in review_lines(found, say)[1]
    assert review_lines(found._replace(praised=True), say)[0] == "Accuracy 97 · Well played!"


@pytest.mark.parametrize(
    ("moves", "line"),
    [("1 play R1", "it wins about"), ("1 play W B", "the better move wins about")],
)
def test_a_turn_is_told_with_its_cost_only_where_that_is_known(moves, line):
    found = review(record("ocho", *HANDS, top="R5", moves=moves), 0)
    assert f"  From here, {line} {found.turns[0].cost} more rounds in every 100." in review_lines(
        found, say
    )
    other_rules = review(record("ocho", *HANDS, top="R5", moves=moves, rules="seven-zero"), 0)
    assert other_rules.turns and "in 100" not in " ".join(review_lines(other_rules, say))
