import pytest

from bot.typed.lengths import read_length
from cards.games import GAMES
from render.terms import length_text
from render.words import LANGUAGES, words_for

TYPED = {
    "rounds 1": ["1", "single", "Single round", "one round", "una sola ronda", "une manche"],
    "rounds 3": ["3", " 3 ", "3 rounds", "rounds 3", "3 rondas", "3 manches", "3rounds", "３"],
    "rounds 20": ["20"],
    "race 50": ["50"],
    "race 300": ["race 300", "Race to 300", "300 points", "300pts", "a 300 puntos", "jusqu'à 300"],
    "race 1000": ["1000", "race to 1,000", "1.000 puntos", "course à 1 000"],
    "open": ["open", "Open tally", "abierta", "décompte libre"],
}
TYPED["rounds 1"] += ["best of one"]
TYPED["rounds 3"] += [
    "best of 3",
    "three rounds",
    "bo3",
    "al mejor de tres",
    "au meilleur des trois",
]
TYPED["race 300"] += ["play to 300", "primero a 300", "le premier à 300", "jugar hasta 300"]


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, all_ in TYPED.items() for t in all_])
def test_a_length_is_read_as_people_type_it(typed, meant):
    assert str(read_length(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "0", "-3", "21", "49", "1001", "2.5", "race 20", "50 rounds", "race", "open 3", "3 cats"],
)
def test_what_is_no_length_is_refused(typed):
    assert read_length(typed) is None


@pytest.mark.parametrize("typed", ["best of 300", "first to three", "two hundred", "dix-sept"])
def test_words_are_not_bent_into_another_length(typed):
    assert read_length(typed) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_length_that_is_shown_can_be_typed_back(language):
    for length in {length for game in GAMES.values() for length in game.lengths}:
        assert read_length(length_text(length, words_for(language))) == length
