import pytest

from bot.typed.rules import UnknownRule, read_rules
from cards.games import GAMES, LOCOS, OCHO
from cards.rules import Rules, spellings_for
from render.house_rules import house_rules_text
from render.words import LANGUAGES, words_for


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Party", "stacking jump-in seven-zero big-table"),
        ("7-0, jump in", "jump-in seven-zero"),
        ("hand 5 7/0 jumpin", "jump-in seven-zero hand-5"),
        ("quick + stacking", "stacking hand-5"),
        ("quick, hand-12", "hand-12"),
        ("ruthless", "stacking draw-until force-play"),
        ("acumulacion y pioche libre", "stacking free-draw"),
        ("none", ""),
    ],
)
def test_rules_are_read_as_people_type_them(typed, meant):
    assert read_rules(typed, LOCOS).listed == meant.split()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values())
def test_whatever_a_table_shows_can_be_typed(game, language):
    known = spellings_for(game)
    for rules in (Rules.of(game, each) for each in ([], known, *zip(known))):
        assert read_rules(house_rules_text(rules, words_for(language)), game) == rules


@pytest.mark.parametrize(
    ("typed", "game", "problem"),
    [
        ("party no mercy stacking", OCHO, "There is no house rule “no mercy”."),
        ("hand 20", OCHO, "There is no house rule “hand 20”."),
        ("**@everyone**", OCHO, "There is no house rule “everyone”."),
        ("7-0, challenge", LOCOS, "Ochos Locos has no house rule “challenge”."),
        ("party " * 1000, OCHO, "too long"),
    ],
)
def test_a_wrong_rule_is_named_with_the_choices(typed, game, problem):
    with pytest.raises(UnknownRule) as refused:
        read_rules(typed, game)
    words = refused.value.words(words_for("en"))
    assert problem in words and "ruthless" in words and "hand 3–12" in words
