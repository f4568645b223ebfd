"""The buttons of a hand in play. A move that is legal now is lit, and nothing else is."""

from functools import cache
from math import ceil

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Button, Row, Style
from bot.rooms.commands import AskHint
from bot.rooms.offers import Offers
from bot.rooms.view import RoomView
from cards.card import Card
from cards.moves import CHALLENGE, DRAW, KEEP, STOP, Move
from cards.view import SeatView
from render import terms
from render.seats import seat_names
from render.story import counted, twins
from render.words import Words

ROW = 4
"""A phone shows this many buttons side by side. Discord allows one more."""
ROWS = 5
PHONE_WIDTH, PADDING = 40, 5
"""Both are counted in characters."""
FEW = 12
"""With more cards than this, there are no components to spare for shorter rows."""
COMPONENTS = 37
"""Discord allows 40, and the frame, its text and a picture take three. Each row takes one too."""
NAME_ON_A_BUTTON = 40


def hand_rows(
    room: RoomView, view: SeatView, offers: Offers, reader: Reader, choosing: Card | None, last: Row
) -> tuple[tuple[Row, ...], list[Card]]:
    """Returns the rows, which end with `last`, and the cards that have no button."""
    controls, hint = _controls(room, view, offers, reader.say)
    if choosing:
        back = Button(reader.say("Back"), tap(room, On.HAND, "back"))
        controls, hint = (back, *parts.call_buttons(room, reader.say)), ()
    spare = COMPONENTS - sum(len(row) + 1 for row in (controls, hint, last) if row)
    held = room.game.sort(view.hand)
    copies = twins(held)
    shown = _with_buttons(list(copies), view, reader, spare)
    if choosing:  # The suits or seats to choose from take the place of the cards.
        rows = _in_rows(_choices(room, view, choosing, reader), 2)
    else:
        cards = [_card_button(room, view, card, copies[card], reader) for card in shown]
        few = len(cards) <= FEW and not reader.in_words
        fixed = _in_rows(cards, ROW + (len(cards) > ROW * ROWS))
        rows = _packed([*cards, *hint]) if few else (*fixed, hint)
    # A screen reader should meet a legal move first.
    cards_first = reader.in_words and any(move.card for move in view.legal)
    rows = (*rows, controls) if cards_first else (controls, *rows)
    return tuple(filter(None, (*rows, last))), [card for card in held if card not in shown]


def _with_buttons(cards: list[Card], view: SeatView, reader: Reader, spare: int) -> list[Card]:
    """Those that fit always get one."""
    fitting = {move.card for move in view.legal}
    fitting_first = sorted(cards, key=lambda card: card not in fitting)[: _most_cards(spare)]
    return fitting_first if reader.in_words else [card for card in cards if card in fitting_first]


@cache
def _most_cards(spare: int) -> int:
    """How many fit in so many components, with their rows."""
    return max(n for n in range(ROWS * (ROW + 1) + 1) if n + min(ceil(n / ROW), ROWS) <= spare)


def _controls(
    room: RoomView, view: SeatView, offers: Offers, say: Words
) -> tuple[Row, tuple[Button, ...]]:
    """Returns them, and Hint if it has no place among them. The call and the catch stay put."""
    waking = parts.resume_button(room, On.HAND, say) or parts.back_button(room, view.seat, say)
    first = (*([waking] if waking else ()), *_turn_buttons(room, view, say))
    if not view.hand:
        return (*first, parts.call_buttons(room, say)[-1]), ()
    hint: tuple[Button, ...] = ()
    if view.on_turn and view.legal != (DRAW,) and offers.allows(AskHint()):
        hint = (Button(say("Hint"), tap(room, On.HAND, "hint")),)
    if not first:
        idle = Button(say("Draw"), tap(room, On.HAND, "move", DRAW), disabled=True)
        first, hint = hint or (idle,), ()
    return (*first, *parts.call_buttons(room, say)), hint


def _in_rows(buttons: list[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def _packed(buttons: list[Button]) -> tuple[Row, ...]:
    """A row that is too wide for a phone would wrap, and leave one button on a line of its own."""
    rows: list[tuple[Button, ...]] = []
    left = 0
    for button in buttons:
        width = len(button.label) + 2 * bool(button.emoji) + PADDING
        if width > left or len(rows[-1]) == ROW:
            rows.append(())
            left = PHONE_WIDTH
        rows[-1] += (button,)
        left -= width
    return tuple(rows)


def _lit(legal: bool) -> Style:
    return Style.PRIMARY if legal else Style.PLAIN


def _turn_buttons(room: RoomView, view: SeatView, say: Words) -> Row:
    if not view.legal:
        return ()
    stack = view.table.pending
    labels = {
        KEEP: say("Keep"),
        STOP: say("turn|Done"),
        DRAW: say("Draw {total}", total=stack) if stack else say("Draw"),
        CHALLENGE: say("Challenge"),
    }
    return tuple(
        Button(label, tap(room, On.HAND, "move", move), Style.PRIMARY)
        for move, label in labels.items()
        if move in view.legal
    )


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
    return [Button(label(move), tap(room, On.HAND, "move", move), Style.PRIMARY) for move in plays]
