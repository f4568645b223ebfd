"""Submitting what someone asks of a room, and answering with their hand."""

from bot.chat.commands.room_buttons import ON_LOBBY, WITH_HAND, Tapped
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import REFUSALS, refused
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hand import Hand
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.tables import Tables
from bot.chat.screens import offers
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import escaped_names
from bot.rooms.commands import Command, Join, MakeMove, Rematch
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import RoomView, Views
from bot.service.rooms import Rooms
from cards.moves import CALL, CATCH, IllegalMove
from render.fouls import explain
from render.words import phrase

_MAY_WAIT = (Why.FULL, Why.ROUND_IN_PLAY, Why.NO_SEAT_IN_MATCH, Why.SEAT_PASSED_ON)
_HELD_CATCH = {
    "own": phrase("Your catch is in. It lands in a moment, unless they call first."),
    "another's": phrase("Someone else was quicker with that catch."),
}


class Playing:
    def __init__(self, rooms: Rooms, hands: Hands, tables: Tables, limit: GlobalLimit) -> None:
        self._rooms, self._hands, self._tables, self._limit = rooms, hands, tables, limit

    @property
    def buttons(self) -> Buttons:
        return dict.fromkeys(WITH_HAND, self._with_hand) | dict.fromkeys(ON_LOBBY, self._on_lobby)

    async def send_hand(self, reply: Reply, views: Views, command: Command) -> None:
        """Answers with a new hand message, once the command has done its work."""
        room_id = views.public.id
        with self._hands.tapped(views, reply) as hand:
            try:
                hand.follow(await self._rooms.submit(room_id, reply.who, command))
            except Refusal as refusal:
                code = views.public.code if isinstance(command, Join) else ""
                return await _offer_the_line(reply, hand.view.room, refusal, code)
            await hand.answer(reply)
            return self._tables.hand_sent(room_id)

    async def _on_lobby(self, reply: Reply, tap: Tap) -> None:
        views = await self._rooms.views(tap.room)
        command = ON_LOBBY[tap.action](Tapped(tap, views.public, reply.chosen))
        try:
            await self._rooms.submit(tap.room, reply.who, command)
        except REFUSALS:
            if reply.chosen or tap.action == "rules":
                await _lend_token(reply, tap)
                if table := self._tables.message(tap.room, reply.place):
                    table.rewrite()
            raise
        await _lend_token(reply, tap)

    async def _with_hand(self, reply: Reply, tap: Tap) -> None:
        views = await self._rooms.views(tap.room)
        game = views.public.game
        command = WITH_HAND[tap.action](Tapped(tap, views.public, reply.chosen))
        with self._hands.tapped(views, reply) as hand:
            try:
                notice = await self._submit(reply, tap, command, hand)
            except Refusal as refusal:
                return await _offer_the_line(reply, hand.view.room, refusal)
            if tap.on is On.TABLE and (self._limit.pressed or not reply.venue.bot_posts):
                await _lend_token(reply, tap)
            choosing = None
            if isinstance(command, MakeMove) and command.move in (CALL, CATCH):
                choosing = hand.choosing
            elif tap.action in ("wild", "swap") and not notice:
                choosing = game.cards[tap.detail.upper()]
            in_place = tap.on is On.HAND
            await hand.answer(reply, in_place=in_place, notice=notice, choosing=choosing)
            return None if isinstance(command, MakeMove) else self._tables.hand_sent(tap.room)

    async def _submit(self, reply: Reply, tap: Tap, command: Command, hand: Hand) -> str:
        """Returns a notice for the hand. A refusal that does not belong on a hand is raised."""
        say = reply.say
        try:
            if isinstance(command, Rematch):
                reply.require()
            views = await self._rooms.submit(tap.room, reply.who, command)
        except IllegalMove as illegal:
            room = hand.view.room
            return explain(illegal.foul, room.table, escaped_names(room, say), say)
        except REFUSALS as error:
            seated = hand.view.seat is not None
            if tap.on is not On.HAND and not (seated and hand.view.room.phase == "playing"):
                raise
            return refused(error, say, escaped_names(hand.view.room, say)) if seated else ""
        if views.public.id != hand.view.room.id:
            self._hands.changed(views)  # The rematch had begun already, without this hand.
        hand.follow(views)
        if isinstance(command, Rematch) and (why := hand.view.unseated) and why.why in _MAY_WAIT:
            raise why
        catching = isinstance(command, MakeMove) and command.move == CATCH
        return say(_HELD_CATCH[hand.view.held_catch]) if catching and hand.view.held_catch else ""


async def _lend_token(reply: Reply, tap: Tap) -> None:
    """Answers without a word, so that the tap's token can edit the table."""
    reply.note_tapped(tap.room, await reply.response.acknowledge())


async def _offer_the_line(reply: Reply, room: RoomView, refusal: Refusal, code: str = "") -> None:
    """Any refusal that the line is no answer to is raised again."""
    if refusal.why not in _MAY_WAIT or not room.live:
        raise refusal
    await reply.private(offers.place_in_line(room, refused(refusal, reply.say), reply.say, code))
