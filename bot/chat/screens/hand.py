"""A player's private message. The whole match can be played from it."""

from bot.chat.screens import company, daily, parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.hand_buttons import Reader, hand_rows, with_buttons
from bot.chat.screens.lobby import invitation
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.screen import GOLD, Button, Screen, Style, lines, small
from bot.rooms.daily import ROUNDS
from bot.rooms.results import SoloResult
from bot.rooms.view import PlayerView, RoomView
from cards.card import Card
from cards.house import Level
from cards.moves import CHALLENGE, DRAW, KEEP
from cards.view import SeatView
from render import terms
from render.news import Teller
from render.recap import missed_rounds
from render.refusals import refusal_text
from render.story import card_teller, cards_text
from render.words import Words, dotted, phrase

YOUR_TURN = 0x5865F2
WHOLE_STORY = 20
"""In a slow match, a player is told up to this many of the events since their last turn."""
STORY_LENGTH = 70
"""A story of this many characters fills two of a phone's lines."""


def hand(
    view: PlayerView,
    reader: Reader,
    notice: str = "",
    choosing: Card | None = None,
    solo_result: SoloResult | None = None,
) -> Screen:
    """`choosing` is the card whose suit or seat is being chosen."""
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
        screen = _playing(room, view.hand, reader, choosing, waits=view.move_waits)
    elif room.options.daily and len(room.sheet) == ROUNDS:
        screen = daily.result(room, room.options.daily, solo_result or SoloResult(), say)
    else:
        screen = _results(room, seat, reader)
    if solo_result and solo_result.next_level:
        screen = _suggesting(screen, room, solo_result.next_level, say)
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
    note = say("Seats go to the line between rounds and at a rematch, when the last placed yield.")
    if room.paused:
        note = say("That match is paused, and only its players can bring it back.")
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
        parts.results(room, say, in_words=reader.in_words),
        None if room.ended else _absence(room, seat, say),
    )
    buttons = parts.result_buttons(room, On.HAND, say, may_finish=seat == room.host)
    return Screen(text, (buttons,), accent=GOLD)


def _suggesting(screen: Screen, room: RoomView, level: Level, say: Words) -> Screen:
    ready = say("**You keep winning.** Are you ready for the next level?")
    label = say("Rematch ({level})", level=terms.level_name(level, say))
    button = Button(label, tap(room, On.HAND, "rematch", level), Style.PRIMARY)
    return screen._replace(text=lines(screen.text, ready), rows=(*screen.rows, (button,)))


def _playing(
    room: RoomView, view: SeatView, reader: Reader, choosing: Card | None, *, waits: bool
) -> Screen:
    say, in_words, names = reader.say, reader.in_words, escaped_names(room, reader.say)
    if sum(move.card is choosing for move in view.legal) < 2:
        choosing = None  # The card can no longer be played.
    shown = with_buttons(room, view, in_words=in_words)
    rest = tuple(card for card in room.game.sort(view.hand) if card not in shown)
    rivals = parts.in_turn_order(view.table, view.seat)[1:]
    counts = parts.seat_counts(room, view.table, rivals, names, say, in_words=in_words)
    teller = Teller(room, say, in_words=in_words, escape=escaped)
    if slow := room.options.pace == "slow":
        news = teller.for_seat(view, most=WHOLE_STORY)
    else:
        news = teller.for_seat(view, None if in_words else STORY_LENGTH)
    told = (
        dotted(*news.rest) if view.table.history else parts.cut(room, names, say, in_words=in_words)
    )
    now = _absence(room, view.seat, say) or _turn(room, view, names, reader, choosing, waits=waits)
    pile = parts.pile(view.table, say, in_words=in_words)
    text = lines(
        *(missed_rounds(room, view.seat, say, escaped) if slow else ()),
        parts.bold(news.headline),
        small(told),
        # In print, fewer lines keep the table's picture on a phone's screen.
        *((now, pile) if in_words else (dotted(now, pile),)),
        "; ".join(counts) if in_words else small(" → ".join(counts)),
        say("Your call stands.") if view.seat in view.table.called else None,
        say("You also hold {cards}", cards=cards_text(rest, say, in_words=in_words))
        if rest
        else None,
    )
    rows = hand_rows(room, view, reader, choosing)
    return Screen(text, rows, accent=YOUR_TURN if view.on_turn else None)


def _absence(room: RoomView, seat: int, say: Words) -> str | None:
    if room.paused:
        return say("**⏸ Paused.** Tap anything to go on.")
    if room.seats[seat].away:
        return say("**The house is playing for you.** Tap anything to take your seat back.")
    return None


def _turn(
    room: RoomView,
    view: SeatView,
    names: list[str],
    reader: Reader,
    choosing: Card | None,
    *,
    waits: bool,
) -> str:
    say = reader.say
    assert room.turn is not None
    advice, tell = None, card_teller(reader.in_words)
    if choosing:
        ask = terms.TERMS[room.game.key].ask_suit if choosing.wild else phrase("Take whose hand?")
        advice = dotted(tell(choosing, say), f"**{say(ask)}**")
    if not view.on_turn:
        if view.legal and not waits:
            advice = advice or f"**{say('You can jump in')}**"
        waiting = say("{name} to play", name=names[room.turn])
        return dotted(waiting, advice, parts.turn_ends(room, say))
    advice = advice or _advice(view, reader)
    mark = "" if reader.in_words else "▶ "
    return dotted(f"**{mark}{say('Your turn')}**", advice, parts.turn_ends(room, say))


def _advice(view: SeatView, reader: Reader) -> str | None:
    say, total = reader.say, view.table.pending
    if view.drawn:
        card = card_teller(reader.in_words)(view.drawn, say)
        if KEEP in view.legal:
            return say("play {card} or keep it", card=card)
        return say("play {card}", card=card)
    if CHALLENGE in view.legal:
        return say("draw {total}, or challenge a bluff and risk two more", total=total)
    if total:
        return say("stack a card, or draw {total}", total=total)
    return say("nothing fits, so draw") if view.legal == (DRAW,) else None
