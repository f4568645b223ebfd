"""Submitting what someone asks of a room, and answering with their hand.

A hand is kept current, so it is the one answer that may say what is true only for now.
"""

from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import REFUSALS, refused
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hand import Hand
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.events import Disturbed
from bot.chat.messages.tables import Tables
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.lobby import more_settings
from bot.chat.screens.meanings import ON_LOBBY, WITH_HAND, command_of
from bot.chat.screens.names import escaped_names
from bot.rooms.commands import Command, Join, Leave, Look, MakeMove, Propose, Rematch
from bot.rooms.view import PlayerView, Views
from bot.service.rooms import Rooms
from cards.moves import CALL, CATCH, IllegalMove
from render.fouls import explain
from render.words import Words, phrase

_HELD_CATCH = {
    "own": phrase("Your catch is in. It lands in a moment, unless they call first."),
    "another's": phrase("Someone else was quicker with that catch."),
}


class Playing:
    def __init__(self, rooms: Rooms, hands: Hands, tables: Tables, limit: GlobalLimit) -> None:
        self._rooms, self._hands, self._tables, self._limit = rooms, hands, tables, limit

    @property
    def buttons(self) -> Buttons:
        return {
            **dict.fromkeys(WITH_HAND, self.answer_with_hand),
            **dict.fromkeys((*ON_LOBBY, "more"), self._on_lobby),
        }

    async def send_hand(self, reply: Reply, views: Views, command: Command, note: str = "") -> None:
        """Answers a slash command with a new hand, once the command has done its work."""
        await self._answer(reply, views, command, None, note)

    async def show_hand(self, reply: Reply, views: Views, notice: str, *, in_place: bool) -> None:
        """Answers with the hand, and changes nothing in the room."""
        async with self._hands.tapped(views, reply) as hand:
            hand.notice, hand.hint = notice, ""
            await hand.message.answer(reply.privately(in_place=in_place))

    async def _on_lobby(self, reply: Reply, tap: Tap) -> None:
        views = await self._rooms.views(tap.room)
        command = command_of(tap, views.public, reply.chosen)
        assert command is not None
        if tap.action == "more" or tap.on is On.OTHER:
            return await self._on_more_settings(reply, tap, command)
        try:
            await self._rooms.submit(tap.room, reply.who, command)
        except REFUSALS as error:
            await self._rewrite_picker(reply, tap)
            if not _is_outside(views.of(reply.who.id)):
                raise
            return await self.show_hand(reply, views, refused(error, reply), in_place=False)
        await _lend_token(reply, tap)
        return await self._rewrite_picker(reply, tap)

    async def _on_more_settings(self, reply: Reply, tap: Tap, command: Command) -> None:
        """The settings are written again either way, so that no picker keeps a refused choice."""
        notice = ""
        try:
            await self._rooms.submit(tap.room, reply.who, command)
        except REFUSALS as error:
            if tap.on is On.TABLE:
                raise
            notice = refused(error, reply)
        views = await self._rooms.views(tap.room)
        offers = await self._rooms.offers(views, reply.who, has_commands=reply.has_commands)
        screen = more_settings(views.public, offers, reply.say, notice)
        if tap.on is On.TABLE and not reply.venue.bot_posts:
            await _lend_token(reply, tap)
        await (reply.private if tap.on is On.TABLE else reply.update)(screen)

    async def _rewrite_picker(self, reply: Reply, tap: Tap) -> None:
        """A picker goes on showing whatever was chosen, until its message is written again."""
        if reply.chosen or tap.action == "rules":
            await _lend_token(reply, tap)
            if table := self._tables.message(tap.room, reply.place):
                table.hear(Disturbed())

    async def answer_with_hand(self, reply: Reply, tap: Tap) -> None:
        views = await self._rooms.views(tap.room)
        await self._answer(reply, views, command_of(tap, views.public, reply.chosen) or Look(), tap)

    async def _answer(
        self, reply: Reply, views: Views, command: Command, tap: Tap | None, note: str = ""
    ) -> None:
        room, on = views.public, tap and tap.on
        async with self._hands.tapped(views, reply) as hand:
            hand.has_code |= isinstance(command, Join) and command.by_code
            notice = await self._submit(reply, command, hand, on) or note
            if tap and on is On.TABLE and (self._limit.pressed or not reply.venue.bot_posts):
                await _lend_token(reply, tap)
            choosing = None
            if isinstance(command, MakeMove) and command.move in (CALL, CATCH):
                choosing = hand.choosing
            elif tap and tap.action in ("wild", "swap") and not notice:
                choosing = room.game.cards[tap.detail.upper()]
            hand.notice, hand.hint, hand.choosing = notice, "", choosing
            await hand.message.answer(reply.privately(in_place=on in (On.HAND, On.MENU)))
        if room.paused and hand.view.room.live:
            self._tables.resumed(room.id, reply.place)
        if not isinstance(command, MakeMove):
            self._tables.hand_sent(room.id)

    async def _submit(self, reply: Reply, command: Command, hand: Hand, on: On | None) -> str:
        """Returns a notice for the hand. A refusal that a hand would add nothing to is raised."""
        say, before = reply.say, hand.view
        try:
            if isinstance(command, Rematch):
                reply.require()
            views = await self._rooms.submit(before.room.id, reply.who, command)
        except IllegalMove as illegal:
            room = hand.view.room
            return explain(illegal.foul, room.table, escaped_names(room, say), say)
        except REFUSALS as error:
            view = hand.view
            in_play = on is not None and view.room.live and view.room.phase == "playing"
            if not (on in (On.HAND, On.MENU) or in_play or _is_outside(view)):
                raise
            return refused(error, reply, escaped_names(view.room, say))
        if views.public.id != hand.view.room.id:
            self._hands.carry(hand, views.public.id)  # A rematch had begun without this hand.
        hand.follow(views)
        return _done(command, before, hand.view, say)


def _is_outside(view: PlayerView) -> bool:
    """Whatever such a person tries, their hand can tell them how to get a seat."""
    return view.seat is None and not view.place_in_line and view.room.phase != "closed"


def _done(command: Command, before: PlayerView, after: PlayerView, say: Words) -> str:
    """Says what the hand itself would not show."""
    match command:
        case MakeMove(_, move) if move == CATCH and after.held_catch:
            return say(_HELD_CATCH[after.held_catch])
        case Join() if after.room.ended and after.seat is not None:
            return say("A rematch will seat you.")
        case Leave() if before.place_in_line:
            return say("You have left the line.")
        case Leave() if before.room.cards is None:
            return say("You have left the lobby.")
        case Propose() if before.room.cards is None:
            return say("That seat is free again.")
    return ""


async def _lend_token(reply: Reply, tap: Tap) -> None:
    """Answers without a word, so that the tap's token can edit the table."""
    reply.note_tapped(tap.room, await reply.response.acknowledge())
