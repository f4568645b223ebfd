"""Match lengths as people type them, in any of the languages."""

import re
from functools import cache

from bot.typed.folding import plain
from cards.length import ROUNDS, Length
from render.words import LANGUAGES, phrase, words_for

MAX_TYPED = 60
HINT = phrase("A match is 1 to 20 rounds (`3`), a race to 50–1000 points (`race 300`), or `open`.")

_MEANINGS = {
    "rounds": phrase("typed|r, round, rounds, hand, hands, best, bo"),
    "race": phrase("typed|race, first, point, points, pts"),
    "open": phrase("typed|open, tally, endless"),
    "one": phrase("typed|single, one"),
    "filler": phrase("typed|a, to, up, of, the, until, play, match, game, games"),
}
COUNTING = phrase("typed|two, three, four, five, six, seven, eight, nine, ten")


def read_length(typed: str) -> Length | None:
    if len(typed) > MAX_TYPED:
        return None
    text = re.sub(r"\b1[,. ]000\b", "1000", plain(typed))
    # One language at a time, because a word may mean something else in the next.
    return next(filter(None, (_read(text, _vocabulary(each)) for each in LANGUAGES)), None)


@cache
def _vocabulary(language: str) -> dict[str, str]:
    """Maps each word to its meaning or digits. English is understood beside every language."""
    meanings: dict[str, str] = {}
    for say in map(words_for, ("en", language)):
        meanings |= {word: meant for meant, words in _MEANINGS.items() for word in say.typed(words)}
        for number, forms in enumerate(say.typed(COUNTING), 2):
            meanings |= dict.fromkeys(forms.split("/"), str(number))
    return {plain(word): meant for word, meant in meanings.items()}


def _read(text: str, vocabulary: dict[str, str]) -> Length | None:
    meanings = [vocabulary.get(word, "unknown") for word in re.findall(r"[^\W\d_]+", text)]
    digits = [*re.findall(r"(?:(?<!\w)-)?\d+", text), *filter(str.isdigit, meanings)]
    numbers = list(map(int, digits))
    meant = set(meanings) - {"filler", *digits}
    if "one" in meant and not numbers:
        numbers = [1]
    meant.discard("one")
    try:
        match numbers:
            case [] if meant == {"open"}:
                return Length("open")
            case [number] if meant == {"rounds"} or (not meant and number in ROUNDS):
                return Length("rounds", number)
            case [number] if meant <= {"race"}:
                return Length("race", number)
    except ValueError:
        pass
    return None
