"""What games, cards, suits and settings are called."""

from typing import NamedTuple

from bot.rooms.pace import Pace
from cards.card import Card, Suit
from cards.games import OCHO, Game
from cards.house import Level
from cards.length import Length
from render.words import Name, Words, phrase


class Terms(NamedTuple):
    title: str
    call: str
    catch: str
    ask_suit: str
    wild: str
    pitch: str
    """What its slash command says of it."""


TERMS = {
    "ocho": Terms(
        "Ocho",
        phrase("Last card!"),
        phrase("Catch"),
        phrase("Choose a colour"),
        phrase("a wild"),
        phrase("Play Ocho: match colours and numbers, and be the first one out"),
    ),
    "locos": Terms(
        "Ochos Locos",
        phrase("¡Locos!"),
        phrase("Didn't say ¡Locos!"),
        phrase("Choose a suit"),
        phrase("an eight"),
        phrase("Play Ochos Locos: crazy eights, where the lowest score wins"),
    ),
}

SYMBOLS = {
    "R": "🔺",
    "Y": "🟡",
    "G": "🟩",
    "B": "🔷",
    "D": "♦️",
    "H": "♥️",
    # As emoji these two vanish on a dark theme. As text they take the text's colour.
    "C": "♣\ufe0e",
    "S": "♠\ufe0e",
}

_SUITS = {
    "R": Name(phrase("red"), phrase("Red")),
    "Y": Name(phrase("yellow"), phrase("Yellow")),
    "G": Name(phrase("green"), phrase("Green")),
    "B": Name(phrase("blue"), phrase("Blue")),
    "C": Name(phrase("suit|clubs"), phrase("suit|Clubs")),
    "D": Name(phrase("suit|diamonds"), phrase("suit|Diamonds")),
    "H": Name(phrase("suit|hearts"), phrase("suit|Hearts")),
    "S": Name(phrase("suit|spades"), phrase("suit|Spades")),
}
_ACTIONS = {
    "skip": phrase("card|Skip"),
    "rev": phrase("card|Reverse"),
    "W": phrase("card|Wild"),
    "W+4": phrase("card|Wild +4"),
}
_COURTS = {
    "A": phrase("card|ace"),
    "J": phrase("card|jack"),
    "Q": phrase("card|queen"),
    "K": phrase("card|king"),
}
_PACES = {
    "fast": Name(phrase("fast pace"), phrase("Fast pace")),
    "normal": Name(phrase("normal pace"), phrase("Normal pace")),
    "slow": Name(phrase("slow pace"), phrase("Slow pace")),
}
_LEVELS = {
    "easy": Name(phrase("level|easy"), phrase("level|Easy")),
    "normal": Name(phrase("level|normal"), phrase("level|Normal")),
    "hard": Name(phrase("level|hard"), phrase("level|Hard")),
}
PACE_WORDS = {pace: name.inline for pace, name in _PACES.items()}


def title(game: Game) -> str:
    return TERMS[game.key].title


def call_label(game: Game, say: Words) -> str:
    return say(TERMS[game.key].call)


def catch_label(game: Game, say: Words) -> str:
    return say(TERMS[game.key].catch)


def suit_name(suit: Suit, say: Words) -> str:
    return say(_SUITS[suit].inline)


def suit_label(suit: Suit, say: Words) -> str:
    return say(_SUITS[suit].label)


def suit_text(suit: Suit, say: Words) -> str:
    return f"{SYMBOLS[suit]} {suit_label(suit, say)}"


def rank_text(card: Card, say: Words) -> str:
    return say(_ACTIONS[card.rank]) if card.rank in _ACTIONS else card.rank


def card_text(card: Card, say: Words) -> str:
    """Writes a card briefly, with the suit's shape: "🔷 7"."""
    rank = rank_text(card, say)
    return f"{SYMBOLS[card.suit]} {rank}" if card.suit else rank


def card_name(card: Card, say: Words) -> str:
    """Names a card in words alone, for screen readers: "blue 7", "queen of hearts"."""
    rank = say(_COURTS[card.rank]) if card.rank in _COURTS else rank_text(card, say)
    if card.suit is None:
        return rank
    if card.suit in OCHO.suits:
        return say("{colour} {rank}", colour=suit_name(card.suit, say), rank=rank)
    return say("{rank} of {suit}", rank=rank, suit=suit_name(card.suit, say))


def length_text(length: Length, say: Words) -> str:
    if length.kind == "open":
        return say("open tally")
    if length.kind == "race":
        return say("race to {points}", points=length.target)
    if length.target == 1:
        return say("single round")
    return say.plural("{n} round", "{n} rounds", length.target)


def length_label(length: Length, say: Words) -> str:
    if length.kind == "open":
        return say("Open tally")
    if length.kind == "race":
        return say("Race to {points}", points=length.target)
    return say("Single round") if length.target == 1 else length_text(length, say)


def level_label(level: Level, say: Words) -> str:
    return say(_LEVELS[level].label)


def level_name(level: Level, say: Words) -> str:
    return say(_LEVELS[level].inline)


def pace_name(pace: Pace, say: Words) -> str:
    return say(PACE_WORDS[pace])


def pace_label(pace: Pace, say: Words) -> str:
    return say(_PACES[pace].label)


def pace_line(pace: Pace, say: Words) -> str:
    return say(
        {
            "fast": phrase("At most 20 seconds a turn"),
            "normal": phrase("The usual turn time here"),
            "slow": phrase("A day for each turn"),
        }[pace]
    )
