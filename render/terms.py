"""What games, cards, suits and settings are called."""

from typing import NamedTuple

from bot.rooms.pace import Pace
from cards.card import Card, Suit
from cards.games import OCHO, Game
from cards.house import Level
from cards.length import Length
from render.words import Words, phrase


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
    "R": phrase("red"),
    "Y": phrase("yellow"),
    "G": phrase("green"),
    "B": phrase("blue"),
    "C": phrase("clubs"),
    "D": phrase("diamonds"),
    "H": phrase("hearts"),
    "S": phrase("spades"),
}
_ACTIONS = {
    "skip": phrase("Skip"),
    "rev": phrase("Reverse"),
    "W": phrase("Wild"),
    "W+4": phrase("Wild +4"),
}
_COURTS = {"A": phrase("ace"), "J": phrase("jack"), "Q": phrase("queen"), "K": phrase("king")}
PACE_WORDS = {
    "fast": phrase("fast pace"),
    "normal": phrase("normal pace"),
    "slow": phrase("slow pace"),
}
_LEVELS = {"easy": phrase("easy"), "normal": phrase("normal"), "hard": phrase("hard")}


def title(game: Game) -> str:
    return TERMS[game.key].title


def call_label(game: Game, say: Words) -> str:
    return say(TERMS[game.key].call)


def catch_label(game: Game, say: Words) -> str:
    return say(TERMS[game.key].catch)


def suit_name(suit: Suit, say: Words) -> str:
    return say(_SUITS[suit])


def suit_text(suit: Suit, say: Words) -> str:
    return f"{SYMBOLS[suit]} {suit_name(suit, say).capitalize()}"


def rank_text(card: Card, say: Words) -> str:
    return say(_ACTIONS[card.rank]) if card.rank in _ACTIONS else card.rank


def card_text(card: Card, say: Words) -> str:
    """Short, with the suit's shape: "🔷 7"."""
    rank = rank_text(card, say)
    return f"{SYMBOLS[card.suit]} {rank}" if card.suit else rank


def card_name(card: Card, say: Words) -> str:
    """In words alone, for screen readers: "blue 7", "queen of hearts"."""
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


def level_name(level: Level, say: Words) -> str:
    return say(_LEVELS[level])


def pace_name(pace: Pace, say: Words) -> str:
    return say(PACE_WORDS[pace])


def pace_line(pace: Pace, say: Words) -> str:
    return say(
        {
            "fast": phrase("At most 20 seconds a turn"),
            "normal": phrase("The usual turn time here"),
            "slow": phrase("A day for each turn"),
        }[pace]
    )
