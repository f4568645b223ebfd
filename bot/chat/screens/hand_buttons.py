"""The buttons of a hand in play. A move that is legal now is lit, and nothing else is."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.screen import Button, Emoji, Row, Style
from bot.rooms.view import RoomView
from cards.card import Card
from cards.moves import CHALLENGE, DRAW, KEEP, Move
from cards.view import SeatView
from render import terms
from render.seats import seat_names
from render.story import counted, twins
from render.words import Words

ROW = 4
"""A phone shows this many buttons side by side. Discord allows one more."""
ROWS = 5
MAX_CARD_BUTTONS = ROWS * (ROW + 1)
NAME_ON_A_BUTTON = 40


class Reader(NamedTuple):
    """How a player likes their hand."""

    say: Words
    in_words: bool = False
    emojis: Mapping[Card, Emoji] = MappingProxyType({})


def hand_rows(
    room: RoomView, view: SeatView, reader: Reader, choosing: Card | None
) -> tuple[Row, ...]:
    """While a card's suit or seat is being chosen, the choices take the place of the cards."""
    if choosing:
        rows = _in_rows(_choices(room, view, choosing, reader), 2)
    else:
        copies = twins(room.game.sort(view.hand))
        shown = with_buttons(room, view, in_words=reader.in_words)
        cards = [_card_button(room, view, card, copies[card], reader) for card in shown]
        rows = _in_rows(cards, ROW + (len(cards) > ROW * ROWS))
    say = reader.say
    controls = (*_turn_buttons(room, view, say), *parts.call_buttons(room, On.HAND, say))
    if room.gives_hints:
        # Beside the other controls it would take a line of its own on a phone.
        rows = _ending_with(rows, Button(say("Hint"), tap(room, On.HAND, "hint")))
    # A screen reader should meet a legal move first.
    cards_first = reader.in_words and any(move.card for move in view.legal)
    return (*rows, controls) if cards_first else (controls, *rows)


def with_buttons(room: RoomView, view: SeatView, *, in_words: bool) -> list[Card]:
    """Returns the cards that get a button. Those that fit always do."""
    cards, fitting = list(twins(room.game.sort(view.hand))), {move.card for move in view.legal}
    fitting_first = sorted(cards, key=lambda card: card not in fitting)[:MAX_CARD_BUTTONS]
    return fitting_first if in_words else [card for card in cards if card in fitting_first]


def _in_rows(buttons: list[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def _ending_with(rows: tuple[Row, ...], button: Button) -> tuple[Row, ...]:
    if rows and len(rows[-1]) < ROW:
        return (*rows[:-1], (*rows[-1], button))
    return (*rows, (button,))


def _lit(legal: bool) -> Style:
    return Style.PRIMARY if legal else Style.PLAIN


def _turn_buttons(room: RoomView, view: SeatView, say: Words) -> Row:
    """Draw and Keep are never both legal, so they share a place."""
    if KEEP in view.legal:
        return (Button(say("Keep"), tap(room, On.HAND, "move", KEEP), Style.PRIMARY),)
    stack = view.table.pending if view.on_turn else 0
    label = say("Draw {total}", total=stack) if stack else say("Draw")
    draw = Button(label, tap(room, On.HAND, "move", DRAW), _lit(DRAW in view.legal))
    if CHALLENGE not in view.legal:
        return (draw,)
    return draw, Button(say("Challenge"), tap(room, On.HAND, "move", CHALLENGE), Style.PRIMARY)


def _card_button(room: RoomView, view: SeatView, card: Card, count: int, reader: Reader) -> Button:
    say, plays = reader.say, [move for move in view.legal if move.card is card]
    if len(plays) > 1:
        action = tap(room, On.HAND, "wild" if plays[0].suit else "swap", card)
    else:
        action = tap(room, On.HAND, "move", plays[0] if plays else Move("play", card))
    emoji = None if reader.in_words else reader.emojis.get(card)
    if reader.in_words:
        name = terms.card_name(card, say)
        label = say("Play {card}", card=name) if plays else name
    else:
        label = (terms.rank_text if emoji else terms.card_text)(card, say)
    return Button(counted(label, count), action, _lit(bool(plays)), emoji)


def _choices(room: RoomView, view: SeatView, card: Card, reader: Reader) -> list[Button]:
    say, names = reader.say, seat_names(room, reader.say)

    def label(move: Move) -> str:
        if move.target is not None:
            name, cards = names[move.target][-NAME_ON_A_BUTTON:], view.table.counts[move.target]
            return say.plural("{name} {n} card", "{name} {n} cards", cards, name=name)
        assert move.suit is not None
        held = sum(each.suit == move.suit and not each.wild for each in view.hand)
        return (
            f"{(terms.suit_name if reader.in_words else terms.suit_text)(move.suit, say)} ({held})"
        )

    plays = (move for move in view.legal if move.card is card)
    buttons = [
        Button(label(move), tap(room, On.HAND, "move", move), Style.PRIMARY) for move in plays
    ]
    return [*buttons, Button(say("Back"), tap(room, On.HAND, "back"))]
