"""A player's private message. The whole match can be played from it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.chat.screens import company, parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.lobby import invitation
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.screen import GOLD, Button, Emoji, Row, Screen, Style, lines, small
from bot.rooms.view import PlayerView, RoomView
from cards.card import Card
from cards.moves import DRAW, KEEP, Move
from cards.view import SeatView
from render import terms
from render.news import Teller
from render.refusals import refusal_text
from render.story import card_teller, cards_text, counted, twins
from render.words import Words, dotted

ROW = 4
"""As many as a phone shows side by side. Discord allows one more."""
ROWS = 5
MAX_CARD_BUTTONS = ROWS * (ROW + 1)
YOUR_TURN = 0x5865F2
STORY_LENGTH = 70
"""In characters: two of a phone's lines."""


class Reader(NamedTuple):
    """How a player likes their hand."""

    say: Words
    spoken: bool = False
    emojis: Mapping[Card, Emoji] = MappingProxyType({})


def hand(view: PlayerView, reader: Reader, notice: str = "", wild: Card | None = None) -> Screen:
    """`wild` is the card whose suit is being chosen."""
    room, seat = view.room, view.seat
    say = reader.say
    if room.phase == "closed":
        return Screen(parts.closed(room, say))
    if view.place_in_line:
        screen = _in_line(room, view.place_in_line, say)
    elif seat is None:
        assert view.unseated is not None
        return Screen(refusal_text(view.unseated, say))
    elif room.phase == "lobby":
        screen = _waiting(room, seat, say)
    elif room.phase == "playing" and view.hand:
        screen = _playing(room, view.hand, reader, wild)
    else:
        screen = _results(room, seat, reader)
    if seat is not None and room.vote:
        rows = (*screen.rows, company.vote_buttons(room, On.HAND, say, seat))
        screen = screen._replace(text=lines(screen.text, company.vote(room, say)), rows=rows)
    waits = say("Your move is in. It waits a moment for a catch.") if view.move_waits else None
    return screen._replace(text=lines(screen.text, waits, notice and f"> {notice}"))


def _in_line(room: RoomView, place: int, say: Words) -> Screen:
    buttons = [Button(say("Leave the line"), tap(room, On.HAND, "unqueue"))]
    if room.ended:
        buttons.insert(0, Button(say("Rematch"), tap(room, On.HAND, "rematch"), Style.GO))
    text = say("You are number {place} in line. Your cards will appear here.", place=place)
    note = say("Seats go to the line between rounds and at a rematch.")
    return Screen(lines(text, small(note)), (tuple(buttons),))


def _waiting(room: RoomView, seat: int, say: Words) -> Screen:
    text = lines(
        say("You are seated. Your cards will appear here."),
        None if seat == room.host else company.host_wait(room, say),
        invitation(room, say),
    )
    if seat == room.host or (room.host_wait and room.host_wait.over):
        button = Button(say("Start"), tap(room, On.HAND, "start"), Style.GO)
    else:
        # A hand that has stopped updating needs something to tap.
        button = Button(say("Hand"), tap(room, On.HAND, "hand"))
    return Screen(text, ((button,),))


def _results(room: RoomView, seat: int, reader: Reader) -> Screen:
    say = reader.say
    text = lines(
        parts.bold(Teller(room, say, escape=escaped).inheritance(seat)),
        parts.results(room, say, spoken=reader.spoken),
        None if room.ended else _absence(room, seat, say),
    )
    buttons = parts.result_buttons(room, On.HAND, say, may_finish=seat == room.host)
    return Screen(text, (buttons,), accent=GOLD)


def _playing(room: RoomView, view: SeatView, reader: Reader, wild: Card | None) -> Screen:
    say, spoken, names = reader.say, reader.spoken, escaped_names(room, reader.say)
    copies = twins(room.game.sort(view.hand))
    shown = _with_buttons(list(copies), view, spoken)
    rest = tuple(card for card in room.game.sort(view.hand) if card not in shown)
    rivals = parts.in_turn_order(view.table, view.seat)[1:]
    counts = parts.seat_counts(room, view.table, rivals, names, say, spoken=spoken)
    teller = Teller(room, say, spoken=spoken, escape=escaped)
    news = teller.for_seat(view, None if spoken else STORY_LENGTH)
    told = dotted(*news.rest) if view.table.history else parts.cut(room, names, say, spoken=spoken)
    now = _absence(room, view.seat, say) or _turn(room, view, names, reader, wild)
    pile = parts.pile(view.table, say, spoken=spoken)
    text = lines(
        parts.bold(news.headline),
        small(told),
        # In print, fewer lines keep the table's picture on a phone's screen.
        *((now, pile) if spoken else (dotted(now, pile),)),
        "; ".join(counts) if spoken else small(" → ".join(counts)),
        say("Your call stands.") if view.seat in view.table.called else None,
        say("You also hold {cards}", cards=cards_text(rest, say, spoken=spoken)) if rest else None,
    )
    if wild:
        rows = _in_rows(_suit_buttons(room, view, wild, reader), 2)
    else:
        cards = [_card_button(room, view, card, copies[card], reader) for card in shown]
        rows = _in_rows(cards, ROW + (len(cards) > ROW * ROWS))
    controls = _controls(room, view, say)
    # A screen reader should meet a legal move first.
    cards_first = spoken and any(move.card for move in view.legal)
    rows = (*rows, controls) if cards_first else (controls, *rows)
    return Screen(text, rows, accent=YOUR_TURN if view.legal else None)


def _in_rows(buttons: list[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def _absence(room: RoomView, seat: int, say: Words) -> str | None:
    if room.paused:
        return say("**⏸ Paused.** Tap anything to go on.")
    if room.seats[seat].away:
        return say("**The house is playing for you.** Tap anything to take your seat back.")
    return None


def _turn(
    room: RoomView, view: SeatView, names: list[str], reader: Reader, wild: Card | None
) -> str:
    say = reader.say
    assert room.turn is not None
    if not view.legal:
        return dotted(say("{name} to play", name=names[room.turn]), parts.turn_ends(room, say))
    advice = None
    if wild:
        prompt = say(terms.TERMS[room.game.key].ask_suit)
        advice = dotted(card_teller(reader.spoken)(wild, say), f"**{prompt}**")
    elif view.drawn:
        advice = say("play {card} or keep it", card=card_teller(reader.spoken)(view.drawn, say))
    elif view.table.pending:
        advice = say("stack a card, or draw {total}", total=view.table.pending)
    elif view.legal == (DRAW,):
        advice = say("nothing fits, so draw")
    return dotted(
        f"**{'' if reader.spoken else '▶ '}{say('Your turn')}**", advice, parts.turn_ends(room, say)
    )


def _lit(legal: bool) -> Style:
    return Style.PRIMARY if legal else Style.PLAIN


def _controls(room: RoomView, view: SeatView, say: Words) -> Row:
    return (_draw_or_keep(room, view, say), *parts.call_buttons(room, On.HAND, say))


def _draw_or_keep(room: RoomView, view: SeatView, say: Words) -> Button:
    """The two are never both legal."""
    if KEEP in view.legal:
        return Button(say("Keep"), tap(room, On.HAND, "move", KEEP), Style.PRIMARY)
    stack = view.table.pending if view.legal else 0
    draw = say("Draw {total}", total=stack) if stack else say("Draw")
    return Button(draw, tap(room, On.HAND, "move", DRAW), _lit(DRAW in view.legal))


def _with_buttons(cards: list[Card], view: SeatView, spoken: bool) -> list[Card]:
    """The cards that get a button, as those that fit always do."""
    fitting = {move.card for move in view.legal}
    if spoken:
        cards = sorted(cards, key=lambda card: card not in fitting)
    if len(cards) <= MAX_CARD_BUTTONS:
        return cards
    kept = set(sorted(cards, key=lambda card: card not in fitting)[:MAX_CARD_BUTTONS])
    return [card for card in cards if card in kept]


def _card_button(room: RoomView, view: SeatView, card: Card, count: int, reader: Reader) -> Button:
    say, plays = reader.say, [move for move in view.legal if move.card is card]
    if plays and plays[0].suit:
        action = tap(room, On.HAND, "wild", card)
    else:
        action = tap(room, On.HAND, "move", Move("play", card))
    emoji = None if reader.spoken else reader.emojis.get(card)
    if reader.spoken:
        name = terms.card_name(card, say)
        label = say("Play {card}", card=name) if plays else name
    else:
        label = (terms.rank_text if emoji else terms.card_text)(card, say)
    return Button(counted(label, count), action, _lit(bool(plays)), emoji)


def _suit_buttons(room: RoomView, view: SeatView, wild: Card, reader: Reader) -> list[Button]:
    name = terms.suit_name if reader.spoken else terms.suit_text
    buttons = [
        Button(
            f"{name(suit, reader.say)} ({sum(c.suit == suit and not c.wild for c in view.hand)})",
            tap(room, On.HAND, "move", Move("play", wild, suit)),
            Style.PRIMARY,
        )
        for suit in room.game.suits
    ]
    return [*buttons, Button(reader.say("Back"), tap(room, On.HAND, "back"))]
