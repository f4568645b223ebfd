"""What each button of a room does."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.chat.gateway.assembly import App
from bot.chat.messages.hands import Hand
from bot.chat.messages.reply import Reply
from bot.chat.screens.buttons import Tap
from bot.rooms import playing, seating
from bot.rooms.refusals import Refusal, check_lobby, own_seat
from bot.rooms.room import Room
from bot.service.keeper import Change
from cards.games import HOUSE_RULES
from cards.length import Length
from cards.moves import CATCH
from cards.record.reading import read_move
from render.words import phrase


class Act(NamedTuple):
    app: App
    reply: Reply
    tap: Tap
    room: Room
    hand: Hand

    @property
    def chosen(self) -> list[str]:
        """In a menu."""
        values = dict(self.reply.interaction.data or {}).get("values")
        return values if isinstance(values, list) else []

    async def change(self, change: Change) -> Room:
        return await self.app.rooms.change(self.room.id, change, self.reply.who)


Action = Callable[[Act], Awaitable[Room]]


async def _show(act: Act) -> Room:
    own_seat(act.room, act.reply.who)
    return act.room


async def _move(act: Act) -> Room:
    who, move = act.reply.who, read_move(act.room.game, act.tap.detail)
    room = await act.app.rooms.move(act.room.id, who, act.tap.step, move)
    if move == CATCH and room.lapse and room.lapse.held is not None:
        first = room.lapse.held == room.seat_of(who.id)
        act.hand.notice = act.reply.say(
            phrase("Your catch is in. It lands in a moment, unless they call first.")
            if first
            else phrase("Someone else was quicker with that catch.")
        )
    return room


async def _choose_wild(act: Act) -> Room:
    own_seat(act.room, act.reply.who)
    playing.check_step(act.hand.room, act.tap.step)
    act.hand.wild = act.room.game.cards[act.tap.detail.upper()]
    return act.room


async def _join(act: Act) -> Room:
    return await act.app.door.join(act.room, act.reply.who, act.reply.parent_channel, by_code=False)


async def _start(act: Act) -> Room:
    return await act.app.door.start(act.room, act.reply.who)


async def _next_round(act: Act) -> Room:
    who, step = act.reply.who, act.tap.step
    return await act.change(lambda room, moment: playing.next_round(room, who, step, moment))


async def _finish(act: Act) -> Room:
    who, step = act.reply.who, act.tap.step
    return await act.change(lambda room, moment: playing.finish(room, who, step, moment))


async def _rematch(act: Act) -> Room:
    act.reply.require()
    room = await act.app.door.rematch(act.room, act.reply.who, act.reply.parent_channel)
    act.app.hands.changed(room)  # If it had begun already, this hand has yet to follow it.
    return room


async def _leave(act: Act) -> Room:
    return await act.change(lambda room, moment: seating.leave_lobby(room, act.reply.who, moment))


async def _add_house(act: Act) -> Room:
    return await act.change(lambda room, moment: seating.add_house(room, act.reply.who, moment))


async def _remove_house(act: Act) -> Room:
    return await act.change(lambda room, moment: seating.remove_house(room, act.reply.who, moment))


async def _set_length(act: Act) -> Room:
    who, length = act.reply.who, Length.parse(act.chosen[0])
    check_lobby(act.room, who)
    (await act.app.store.servers.get(act.room.home.server)).check_length(act.room.game, length)
    return await act.change(lambda room, moment: seating.set_length(room, who, length, moment))


async def _set_house_rules(act: Act) -> Room:
    who, rules = act.reply.who, frozenset(act.chosen).intersection(HOUSE_RULES)
    return await act.change(lambda room, moment: seating.set_house_rules(room, who, rules, moment))


async def _remove_player(act: Act) -> Room:
    who, other = act.reply.who, int(act.chosen[0])
    return await act.change(lambda room, moment: seating.remove_player(room, who, other, moment))


WITH_HAND: dict[str, Action] = {
    "hand": _show,
    "back": _show,
    "move": _move,
    "wild": _choose_wild,
    "join": _join,
    "start": _start,
    "next": _next_round,
    "finish": _finish,
    "rematch": _rematch,
}
"""These are answered with the player's hand."""

ON_LOBBY: dict[str, Action] = {
    "leave": _leave,
    "add": _add_house,
    "remove": _remove_house,
    "length": _set_length,
    "rules": _set_house_rules,
    "kick": _remove_player,
}
"""The lobby itself shows what these did."""


def unknown_button() -> Refusal:
    return Refusal(phrase("I do not know that button. Use `/cards hand` to get fresh ones."))
