"""Finding one's way back: `/cards join`, `hand`, `table` and `leave`."""

from functools import partial

import discord
from discord.app_commands import Choice

from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply
from bot.rooms import seating
from bot.rooms.refusals import Refusal, own_seat
from bot.rooms.room import Room
from bot.store.errors import Unavailable
from render.seats import seat_names
from render.terms import title
from render.words import dotted, phrase, words_for

MOST_OFFERED = 10


def no_room_here() -> Refusal:
    return Refusal(phrase("There is no room here. Open one with `/ocho` or `/locos`."))


async def own_room(app: App, reply: Reply) -> Room:
    """Someone's unfinished room, nearest first; or else this channel's, which will refuse them."""
    table = app.tables.live_in(reply.place.channel)
    if table and table.room.seat_of(reply.who.id) is not None:
        return table.room
    seated = [
        room
        for status in ("live", "paused")
        for room_id in await app.store.rooms.of_person(reply.who.id, status)
        if (room := await app.rooms.get(room_id)).seat_of(reply.who.id) is not None
    ]
    here = [room for room in seated if reply.place in room.tables]
    nearby = [r for r in seated if r.live and any(t.server == reply.place.server for t in r.tables)]
    if rooms := here or nearby or ([table.room] if table else seated):
        return rooms[0]
    raise no_room_here()


async def join(app: App, reply: Reply, code: str) -> None:
    room = await app.door.find(reply.who, code)
    if reply.place not in room.tables:
        reply.require()
    joining = partial(app.door.join, room, reply.who, reply.parent_channel, by_code=True)
    await app.send_hand(reply, room, joining)
    if room.paused and (table := app.tables.of(room.id, reply.place.channel)):
        table.post_anew()


async def paused_codes(app: App, interaction: discord.Interaction) -> list[Choice[str]]:
    """Nobody remembers a code for weeks."""
    say, choices = words_for(interaction.locale.value), []
    try:
        for room_id in await app.store.rooms.of_person(interaction.user.id, "paused", MOST_OFFERED):
            room = await app.rooms.get(room_id)
            name = dotted(room.code, title(room.game), ", ".join(seat_names(room, say)))
            choices.append(Choice(name=name[:100], value=room.code))
    except (Unavailable, Refusal):
        pass
    return choices


async def hand(app: App, reply: Reply) -> None:
    room = await own_room(app, reply)
    own_seat(room, reply.who)
    await app.send_hand(reply, room, partial(app.door.wake, room, reply.who, reply.parent_channel))


async def move_table(app: App, reply: Reply) -> None:
    table = app.tables.live_in(reply.place.channel)
    if table is None:
        if await app.store.rooms.latest_in(reply.place, "paused"):
            raise Refusal(phrase("The match here is paused. Its players can use `/cards hand`."))
        raise no_room_here()
    await app.door.admit(reply.who, reply.parent_channel)
    reply.require()
    app.door.count_table_move(reply.who)
    table.post_anew()
    await reply.line(reply.say("The table is on its way down."))
    app.offer_token(table.room, reply)


async def leave(app: App, reply: Reply) -> None:
    who, room = reply.who, await own_room(app, reply)
    if all(place.server != reply.place.server for place in (room.home, *room.tables)):
        raise no_room_here()  # A seat in another server is not given up by a slip in this one.
    room = await app.rooms.change(room.id, lambda room, moment: seating.leave(room, who, moment))
    if room.match is None:
        await reply.line(reply.say("You have left the lobby."))
    else:
        back = reply.say(
            "You left this match. Come back with `/cards join {code}`.", code=room.code
        )
        await reply.line(back)
