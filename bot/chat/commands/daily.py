"""`/cards daily`, its leaderboard, and sharing its result."""

from functools import partial

from bot.chat.commands.playing import Playing
from bot.chat.commands.sharing import Sharing, shareable
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.parts import Parts
from bot.chat.screens import daily
from bot.chat.screens.buttons import Tap, roomless
from bot.rooms.commands import Look
from bot.rooms.refusals import Refusal, Why


class DailyDeal:
    def __init__(self, parts: Parts, playing: Playing, sharing: Sharing) -> None:
        self._dailies, self._rooms = parts.service.dailies, parts.service.rooms
        self._avatars, self._playing, self._sharing = parts.avatars, playing, sharing

    @property
    def buttons(self) -> Buttons:
        return {
            "daily": lambda reply, _: self.play(reply),
            "share-daily": self._share_result,
            "share-dailies": self._share_leaderboard,
        }

    async def play(self, reply: Reply) -> None:
        reply.require_servers_install()
        views = await self._dailies.play(reply.who)
        deal, note = views.public.options.daily, ""
        if deal and deal.day < self._dailies.day:
            note = reply.say(
                "This is yesterday's deal. Today's comes once you finish it, "
                "or give it up in **Menu**."
            )
        await self._playing.send_hand(reply, views, Look(), note)

    async def leaderboard(self, reply: Reply) -> None:
        board = await self._dailies.board(reply.who)
        screen = daily.leaderboard(board, self._avatars.get, reply.say)
        share = roomless("share-dailies", board.day)
        await reply.private(shareable(screen, share, reply) if board.best else screen)

    async def _share_leaderboard(self, reply: Reply, tap: Tap) -> None:
        board = (await self._dailies.board(reply.who, int(tap.detail)))._replace(own=None)
        if not board.best:
            raise Refusal(Why.NOTHING_TO_SHARE)
        compose = partial(daily.leaderboard, board, self._avatars.get)
        await self._sharing.post(reply, tap, compose, daily.play)

    async def _share_result(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.views(tap.room)).public
        deal = room.options.daily
        if not (deal and (own := (await self._dailies.board(reply.who, deal.day)).own)):
            raise Refusal(Why.NOTHING_TO_SHARE)
        accuracy = await self._dailies.accuracy_if_quick(deal.day, reply.who)
        compose = partial(daily.shared, room, deal, own, accuracy, self._avatars.get)
        await self._sharing.post(reply, tap, compose, daily.play)
