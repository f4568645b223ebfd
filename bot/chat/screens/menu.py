"""Menu: all that one person can do at a table, other than play.

It is not kept current, so it states nothing that will change.
"""

from bot.chat.screens.buttons import On, lasting, roomless
from bot.chat.screens.meanings import offered
from bot.chat.screens.parts import match_name, menu_button, resume_button
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Button, Choice, Picker, Row, Screen, Style, lines, small
from bot.chat.screens.seatless import way_in
from bot.chat.screens.votes import cost_of_finishing, vote_buttons
from bot.rooms.commands import Leave, Propose
from bot.rooms.offers import Offers
from bot.rooms.view import PlayerView, RoomView
from render.seats import seat_names
from render.words import Words, dotted


def menu(view: PlayerView, offers: Offers, reader: Reader, notice: str = "") -> Screen:
    room, say = view.room, reader.say

    def choice(label: str, action: str, detail: object = "") -> Button:
        return Button(label, lasting(room, On.MENU, action, detail))

    def switch(label: str, name: str, on: bool) -> Button:
        return choice(label, "prefer", f"{name} {int(not on)}")

    asking = (choice(say("Pause"), "ask-pause"), choice(say("Finish"), "ask-finish"))
    seats = (
        way_in(room, offers, On.MENU, say),
        resume_button(room, On.MENU, say),
        *(vote_buttons(room, On.MENU, say, view.seat) if room.vote else asking),
        _leave_button(view, offers, say),
    )
    may_move = room.live and reader.by_table and not offers.shut_out
    reading = (
        choice(say("Score"), "sheet") if room.cards else None,
        choice(say("Rules"), "these-rules"),
        choice(say("Bring down"), "down") if may_move else None,
        Button(say("Help"), roomless("help")),
    )
    own = (
        switch(say("Stop DMs") if reader.by_dm else say("Notify me by DM"), "dm", reader.by_dm),
        switch(
            say("Usual hand") if reader.in_words else say("Text-only hand"),
            "words",
            reader.in_words,
        ),
    )
    cost = small(cost_of_finishing(room, say)) if offers.allows(Propose("finish")) else None
    text = lines(
        f"### {dotted(say('Menu'), match_name(room, say))}", cost, notice and f"> {notice}"
    )
    return Screen(text, offered(room, offers, seats, _removing(view, say), reading, own))


def before_leaving(room: RoomView, say: Words) -> Screen:
    text = say(
        "If you leave, the line gets your seat at the next deal, and you may not get it back."
    )
    leave = Button(say("Leave"), lasting(room, On.MENU, "quit"), Style.DANGER)
    return Screen(text, ((leave, menu_button(room, On.MENU, say)._replace(label=say("Back"))),))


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
