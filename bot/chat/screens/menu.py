"""Menu: all that one person can do at a table, other than play.

It is not kept current, so it states nothing that will change.
"""

from bot.chat.screens.buttons import On, lasting
from bot.chat.screens.game_pings import game_pings_button
from bot.chat.screens.meanings import offered
from bot.chat.screens.parts import match_name, menu_button, resume_button
from bot.chat.screens.questions import are_you_sure
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import (
    Button,
    Choice,
    Control,
    Picker,
    Row,
    Screen,
    Style,
    lines,
    small,
)
from bot.chat.screens.seatless import way_in
from bot.chat.screens.votes import cost_of_finishing, vote_buttons
from bot.rooms.commands import Leave, Propose
from bot.rooms.offers import Offers
from bot.rooms.view import PlayerView, RoomView
from render.seats import seat_names
from render.words import Words, dotted

_STAY_UNDER = ("sheet", "rulebook", "ask-forget")


def menu(view: PlayerView, offers: Offers, reader: Reader, notice: str = "") -> Screen:
    room, say = view.room, reader.say

    def choice(label: str, action: str, detail: object = "") -> Button:
        return Button(label, lasting(room, On.MENU, action, detail))

    def switch(label: str, name: str, on: bool) -> Button:
        return choice(label, "prefer", f"{name} {int(not on)}")

    asking = (choice(say("Pause"), "ask-pause"), choice(say("Finish"), "ask-finish"))
    may_move = room.live and reader.by_table and not offers.shut_out
    seats = (
        way_in(room, offers, On.MENU, say),
        resume_button(room, On.MENU, say),
        *(vote_buttons(room, On.MENU, say, view.seat) if room.vote else asking),
        choice(say("Bring down"), "down") if may_move else None,
    )
    reading = (
        choice(say("Score"), "sheet") if room.cards else None,
        choice(say("Rules"), "these-rules"),
        choice(say("Help"), "help"),
    )
    own = (
        switch(say("Stop DMs") if reader.by_dm else say("Notify me by DM"), "dm", reader.by_dm),
        switch(
            say("Usual hand") if reader.in_words else say("Text-only hand"),
            "words",
            reader.in_words,
        ),
    )
    draws = say("Let me draw") if reader.draw_for_me else say("Draw for me")
    pings = game_pings_button(offers.game_pings, On.MENU, say, room.id)
    last = (hand_button(room, say), _leave_button(view, offers, say))
    cost = small(cost_of_finishing(room, say)) if offers.allows(Propose("finish")) else None
    text = lines(
        f"### {dotted(say('Menu'), match_name(room, say))}", cost, notice and f"> {notice}"
    )
    rows = (
        seats,
        _removing(view, say),
        reading,
        own,
        (switch(draws, "draw", reader.draw_for_me), pings),
    )
    return Screen(text, offered(room, offers, *rows, last))


def hand_button(room: RoomView, say: Words) -> Button:
    """It turns the menu into the hand, which may have scrolled away."""
    return Button(say("Hand"), lasting(room, On.MENU, "hand"))


def under_menu(screen: Screen, room: RoomView, offers: Offers, say: Words) -> Screen:
    """Gives a screen that replaced the menu its way back, which its own pages keep."""

    def kept_under(control: Control) -> Control:
        if not (isinstance(control, Button) and control.tap.action in _STAY_UNDER):
            return control
        return control._replace(tap=control.tap._replace(room=room.id, on=On.MENU))

    *rows, last = [tuple(map(kept_under, row)) for row in screen.rows if row] or [()]
    back = offered(room, offers, (_back(room, say), hand_button(room, say)))[0]
    # A question's way back is in the last row, so the button that asks it must stay there.
    ending = [last + back] if len(last) < 2 else [last, back]
    return screen._replace(rows=(*rows, *ending))


def before_leaving(room: RoomView, say: Words) -> Screen:
    text = say(
        "If you leave, the line gets your seat at the next deal, and you may not get it back."
    )
    leave = Button(say("Yes, leave"), lasting(room, On.MENU, "quit"))
    return are_you_sure(text, leave, hand_button(room, say), _back(room, say))


def _back(room: RoomView, say: Words) -> Button:
    return menu_button(room, On.MENU, say)._replace(label=say("Back"))


def _leave_button(view: PlayerView, offers: Offers, say: Words) -> Button | None:
    room = view.room
    if view.place_in_line:
        return Button(say("Leave the line"), lasting(room, On.MENU, "unqueue"))
    left_already = room.ended and view.seat is not None and room.seats[view.seat].away
    if left_already or not offers.allows(Leave()) or (room.ended and not room.kind.run_by_players):
        return None
    action = "ask-quit" if room.cards else "unqueue"  # The second gives up no seat that has cards.
    return Button(say("Leave"), lasting(room, On.MENU, action), Style.DANGER)


def _removing(view: PlayerView, say: Words) -> Row:
    room, names = view.room, seat_names(view.room, say)
    others = tuple(
        Choice(names[number], str(seat.person.id))
        for number, seat in enumerate(room.seats)
        if seat.person and number != view.seat and not room.vote
    )
    return (Picker(say("Remove a player"), lasting(room, On.MENU, "ask-remove"), others),)
