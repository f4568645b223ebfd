"""The Menu button, and those of its choices that change no room."""

from bot.chat.commands.helping import Helping
from bot.chat.commands.personal import Personal
from bot.chat.commands.playing import Playing
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.screens import guides
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.daily import scoring
from bot.chat.screens.menu import before_leaving, menu
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Screen
from bot.service import Service


class Menu:
    def __init__(
        self, service: Service, personal: Personal, playing: Playing, helping: Helping
    ) -> None:
        self._rooms, self._people = service.rooms, service.people
        self._personal, self._playing, self._helping = personal, playing, helping

    @property
    def buttons(self) -> Buttons:
        return {
            "menu": self._open,
            "prefer": self._prefer,
            "ask-quit": self._ask_before_leaving,
            "these-rules": self._rules,
            "help": self._help,
        }

    async def _open(self, reply: Reply, tap: Tap) -> None:
        screen = await self._menu(reply, tap)
        if tap.on is On.TABLE and not reply.venue.bot_posts:
            reply.note_tapped(tap.room, await reply.response.acknowledge())
        await (reply.update if tap.on is On.MENU else reply.private)(screen)

    async def _menu(self, reply: Reply, tap: Tap, notice: str = "") -> Screen:
        views, who = await self._rooms.views(tap.room), reply.who
        offers = await self._rooms.offers(views, who, has_commands=reply.has_commands)
        wishes = await self._people.preferences(who.id)
        by_table = reply.place in views.public.tables and not reply.forced_private
        reader = Reader(reply.say, wishes.text_only, by_table=by_table, by_dm=wishes.dm)
        return menu(views.of(who.id), offers, reader, notice)

    async def _prefer(self, reply: Reply, tap: Tap) -> None:
        name, on = tap.detail.split()
        switch = self._personal.switch_notices if name == "dm" else self._personal.switch_text_only
        notice = await switch(reply, on=on == "1")
        if tap.on is On.HAND:
            views = await self._rooms.views(tap.room)
            await self._playing.show_hand(reply, views, notice, in_place=True)
        elif tap.on is On.MENU:
            await reply.update(await self._menu(reply, tap, notice))
        else:
            await reply.line(notice)

    async def _ask_before_leaving(self, reply: Reply, tap: Tap) -> None:
        """It asks only if the seat could not simply be taken back."""
        views = await self._rooms.views(tap.room)
        offers = await self._rooms.offers(views, reply.who, has_commands=reply.has_commands)
        if offers.leaving_costs_seat:
            await reply.update(before_leaving(views.public, reply.say))
        else:
            await self._playing.answer_with_hand(reply, tap._replace(action="quit"))

    async def _rules(self, reply: Reply, tap: Tap) -> None:
        options, say = (await self._rooms.views(tap.room)).public.options, reply.say
        screen = guides.rules(options.rules.game, say, options.rules)
        await reply.update(
            screen.with_note(scoring(options.daily, say)) if options.daily else screen
        )

    async def _help(self, reply: Reply, tap: Tap) -> None:
        await reply.update(self._helping.screen(reply))
