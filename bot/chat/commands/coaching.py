"""The Hint and Review buttons."""

from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import REFUSALS, refused
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hands import Hands
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import escaped_names
from bot.chat.screens.review import review
from bot.chat.screens.screen import Screen
from bot.rooms.commands import AskHint
from bot.rooms.events import Sitter
from bot.rooms.view import PlayerView
from bot.service import Service
from render.advice import hint_lines
from render.record import record
from render.seats import Cast
from render.words import dotted


class Coaching:
    def __init__(self, service: Service, hands: Hands) -> None:
        self._rooms, self._results, self._coach = service.rooms, service.results, service.coach
        self._people, self._hands = service.people, hands

    @property
    def buttons(self) -> Buttons:
        return {"hint": self._hint, "review": self._open_review, "lesson": self._turn_review}

    async def _hint(self, reply: Reply, tap: Tap) -> None:
        async with self._hands.tapped(await self._rooms.views(tap.room), reply) as hand:
            notice = hint = ""
            try:
                hand.follow(await self._rooms.submit(tap.room, reply.who, AskHint()))
                hint = await self._advice(reply, hand.view)
            except REFUSALS as error:
                notice = refused(error, reply)
            hand.notice, hand.hint, hand.choosing = notice, hint, None
            await hand.message.answer(reply.privately(in_place=True))

    async def _advice(self, reply: Reply, view: PlayerView) -> str:
        advice = await self._coach.hint(view.room.id, reply.who)
        assert view.hand is not None
        names, in_words = escaped_names(view.room, reply.say), await self._in_words(reply)
        return dotted(*hint_lines(advice, view.hand, names, reply.say, in_words=in_words))

    async def _open_review(self, reply: Reply, tap: Tap) -> None:
        await reply.private(await self._review(reply, tap.room, 0))

    async def _turn_review(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self._review(reply, tap.room, int(tap.detail)))

    async def _review(self, reply: Reply, room_id: str, page: int) -> Screen:
        room, who, say = (await self._rooms.views(room_id)).public, reply.who, reply.say
        text = record(room, await self._results.entries_to_review(who, room), say)
        found = await self._coach.review(room, who, text, Cast(room, say).name(Sitter(who.id)))
        return review(room.id, found, page, say, in_words=await self._in_words(reply))

    async def _in_words(self, reply: Reply) -> bool:
        return (await self._people.preferences(reply.who.id)).text_only
