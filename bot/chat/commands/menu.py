"""The Menu button, and those of its choices that change no room."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.commands.finding import Finding
from bot.chat.commands.helping import Helping
from bot.chat.commands.personal import Personal
from bot.chat.commands.playing import Playing
from bot.chat.commands.reading import Reading
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.screens import guides
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.daily import scoring
from bot.chat.screens.game_pings import game_pings_button
from bot.chat.screens.menu import before_leaving, menu, under_menu
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Screen
from bot.service import Service

Page = Callable[[Reply, Tap], Awaitable[Screen]]
"""Gives a screen that takes the place of the one that was tapped."""


class Menu:
    def __init__(
        self,
        service: Service,
        personal: Personal,
        playing: Playing,
        helping: Helping,
        reading: Reading,
        finding: Finding,
    ) -> None:
        self._rooms, self._people, self._pings = service.rooms, service.people, service.game_pings
        self._personal, self._playing, self._finding = personal, playing, finding
        self._helping, self._reading = helping, reading

    @property
    def buttons(self) -> Buttons:
        pages: dict[str, Page] = {
            "these-rules": self._rules,
            "help": self._help,
            "rulebook": self._reading.rulebook_page,
            "sheet": self._reading.sheet_page,
        }
        return {
            "menu": self._open,
            "prefer": self._prefer,
            "game-pings": self._switch_pings,
            "ask-quit": self._ask_before_leaving,
            **{action: partial(self._turn_to, page) for action, page in pages.items()},
        }

    async def _open(self, reply: Reply, tap: Tap) -> None:
        screen = await self._menu(reply, tap)
        if tap.on is On.TABLE and not reply.venue.bot_posts:
            reply.note_tapped(tap.room, await reply.response.acknowledge())
        await (reply.update if tap.on is On.MENU else reply.private)(screen)

    async def _menu(self, reply: Reply, tap: Tap, notice: str = "") -> Screen:
        views, who = await self._rooms.views(tap.room), reply.who
        offers = await self._rooms.offers(
            views, who, has_commands=reply.has_commands, game_pings=await self._pings.of(who)
        )
        by_table = reply.place in views.public.tables and not reply.forced_private
        reader = Reader.of(await self._people.preferences(who.id), reply.say, by_table=by_table)
        return menu(views.of(who.id), offers, reader, notice)

    async def _prefer(self, reply: Reply, tap: Tap) -> None:
        name, on = tap.detail.split()
        personal = self._personal
        switches = {"dm": personal.switch_notices, "draw": personal.switch_drawing}
        notice = await switches.get(name, personal.switch_text_only)(reply, on=on == "1")
        if tap.on is On.HAND:
            views = await self._rooms.views(tap.room)
            await self._playing.show_hand(reply, views, notice, in_place=True)
        elif tap.on is On.MENU:
            await reply.update(await self._menu(reply, tap, notice))
        else:
            await reply.line(notice)

    async def _switch_pings(self, reply: Reply, tap: Tap) -> None:
        notice = await self._finding.switch_pings(reply, on=tap.detail == "1")
        if tap.on is On.MENU:
            await reply.update(await self._menu(reply, tap, notice))
        else:
            undo = game_pings_button(await self._pings.of(reply.who), On.OTHER, reply.say)
            await reply.private(Screen(notice, ((undo,),) if undo else ()))

    async def _ask_before_leaving(self, reply: Reply, tap: Tap) -> None:
        """It asks only if the line is waiting for the seat."""
        views = await self._rooms.views(tap.room)
        offers = await self._rooms.offers(views, reply.who, has_commands=reply.has_commands)
        if offers.leaving_costs_seat:
            await reply.update(before_leaving(views.public, reply.say))
        else:
            await self._playing.answer_with_hand(reply, tap._replace(action="quit"))

    async def _turn_to(self, page: Page, reply: Reply, tap: Tap) -> None:
        screen = await page(reply, tap)
        if tap.on is On.MENU:
            views = await self._rooms.views(tap.room)
            offers = await self._rooms.offers(views, reply.who, has_commands=reply.has_commands)
            screen = under_menu(screen, views.public, offers, reply.say)
        await reply.update(screen)

    async def _rules(self, reply: Reply, tap: Tap) -> Screen:
        options, say = (await self._rooms.views(tap.room)).public.options, reply.say
        screen = guides.rules(options.rules.game, say, options.rules)
        return screen.with_note(scoring(options.daily, say)) if options.daily else screen

    async def _help(self, reply: Reply, tap: Tap) -> Screen:
        return self._helping.screen(reply)
