"""Presets and house rules as people type them, in any of the languages."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from bot.typed.folding import folded
from cards.games import Game
from cards.rules import SPELLINGS, Rules, rules_for, spellings_for
from cards.rules.big_table import BIG_TABLE
from cards.rules.presets import PRESETS
from cards.rules.teams import TEAMS
from render.house_rules import house_rule_name, preset_name, rule_words
from render.terms import title
from render.words import LANGUAGES, Words, phrase, words_for

MAX_TYPED = 200
MOST_QUOTED = 30
NOTHING = "none"
"""This word means no house rules, like the other words of `_IDLE`."""

_IDLE = phrase("typed|none, off, and, with")
_TEAMS = phrase("typed|teams, pairs, partners")
_ALSO = {
    "teams-2": ("2v2",),
    "teams-3": ("2v2v2",),
    "play-on": ("places", "last one standing"),
    "multiples": ("doubles",),
    "action-deck": ("wild deck",),
}
_THREE_A_SIDE = "3v3"
_WORD = re.compile(r"\d+|[^\W\d_]+")
_UNKNOWN = phrase("There is no house rule “{typed}”.")
_OTHER_GAME = phrase("{game} has no house rule “{typed}”.")
_TOO_LONG = phrase("That is too long for a list of house rules.")


class UnknownRule(ValueError):
    def __init__(self, problem: str, typed: str, game: Game) -> None:
        super().__init__(typed)
        self._problem, self._typed, self._game = problem, typed[:MOST_QUOTED], game

    def problem(self, say: Words) -> str:
        return say(self._problem, typed=self._typed, game=title(self._game))

    def words(self, say: Words) -> str:
        """States the problem and the choices. Only letters, digits and spaces are quoted."""
        choices = say(
            "Presets: {presets}. Single rules: {rules}.",
            presets=", ".join(preset_name(name, say) for name in PRESETS),
            rules=", ".join(
                rule_words(rule, self._game, say).name for rule in rules_for(self._game)
            ),
        )
        return f"{self.problem(say)} {choices}"


def read_rules(typed: str, game: Game) -> Rules:
    """Of two values for a rule, the later holds. Raises `UnknownRule`."""
    if len(typed) > MAX_TYPED:
        raise UnknownRule(_TOO_LONG, "", game)
    parts = re.split("[,;]", unicodedata.normalize("NFC", typed))
    return Rules.of(game, [each for part in parts for each in _read(_WORD.findall(part), game)])


def _read(words: list[str], game: Game) -> Iterator[str]:
    while words:
        if not (count := _known(words)):
            end = next((n for n in range(len(words)) if _known(words[n:])), None)
            raise UnknownRule(_UNKNOWN, " ".join(words[:end]), game)
        name, words = " ".join(words[:count]), words[count:]
        meant = _names()[folded(name)]
        if meant in SPELLINGS and meant not in spellings_for(game):
            raise UnknownRule(_OTHER_GAME, name, game)
        if meant == _THREE_A_SIDE:
            yield from [TEAMS.ticked, *[BIG_TABLE.name] * (game.max_seats < 6)]
        yield from PRESETS.get(meant, [meant] if meant in SPELLINGS else [])


def _known(words: list[str]) -> int:
    """How many of the first words make the longest name, or 0."""
    name, longest = "", 0
    for count, word in enumerate(words, 1):
        name += folded(word)
        if name in _names():
            longest = count
    return longest


@cache
def _names() -> dict[str, str]:
    """Maps each folded name to the preset or spelling that it means."""
    languages = [words_for(language) for language in LANGUAGES]
    names = {word: NOTHING for say in languages for word in say.typed(_IDLE)}
    names |= {word: spelling for spelling, words in _ALSO.items() for word in words}
    for say in languages:
        names |= dict.fromkeys(say.typed(_TEAMS), TEAMS.ticked)
        conjunction = say.listing(["", ""])
        names |= dict.fromkeys((conjunction, say("no house rules")), NOTHING)
        names |= {preset_name(name, say): name for name in PRESETS}
        names |= {house_rule_name(spelling, say): spelling for spelling in SPELLINGS}
    names |= {name: name for name in (*PRESETS, *SPELLINGS, _THREE_A_SIDE)}
    return {folded(name): meant for name, meant in names.items()}
