"""Match lengths as people type them, in any of the languages."""

import re
import unicodedata

from cards.length import ROUNDS, Length
from render.words import phrase

MAX_TYPED = 60
HINT = phrase("A match is 1 to 20 rounds (`3`), a race to 50–1000 points (`race 300`), or `open`.")

_MEANINGS = {
    "rounds": "r round rounds hand hands ronda rondas mano manos manche manches tour tours "
    "best bo mejor meilleur meilleure",
    "race": "race first point points pts carrera punto puntos course "
    "primero primera premier premiere",
    "open": "open tally endless abierta abierto cuenta libre ouvert ouverte compte decompte",
    "one": "single one un una une sola unica seule unique",
    "filler": "a to up of the until play match game games "
    "al el de en hasta jugar partida partidas au le des jusqu jouer partie parties",
}
_WORDS = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_COUNTING = (
    "two three four five six seven eight nine ten",
    "dos tres cuatro cinco seis siete ocho nueve diez",
    "deux trois quatre cinq six sept huit neuf dix",
)
_NUMBERS = {word: str(n) for words in _COUNTING for n, word in enumerate(words.split(), 2)}


def read_length(typed: str) -> Length | None:
    if len(typed) > MAX_TYPED:
        return None
    text = unicodedata.normalize("NFKD", typed.casefold())
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    text = re.sub(r"\b1[,. ]000\b", "1000", text)
    text = re.sub(r"\w+", lambda word: _NUMBERS.get(word[0], word[0]), text)
    numbers = [int(number) for number in re.findall(r"(?:(?<!\w)-)?\d+", text)]
    meant = {_WORDS.get(word) for word in re.findall(r"[^\W\d_]+", text)} - {"filler"}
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
