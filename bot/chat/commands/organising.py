"""What a tournament's organiser, or a moderator, can do to it."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import REFUSALS, refused
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.tournaments import manage
from bot.chat.screens.tournaments.parts import format_text, local_time
from bot.rooms.choosing import ticked
from bot.rooms.server import Server, switched
from bot.service import Service
from bot.tournaments import entering, scheduling
from bot.tournaments.tournament import Tournament
from bot.typed.times.starts import start_text
from cards.length import Length

Change = Callable[[Reply, Tap], Awaitable[str]]
"""It returns what to tell the organiser."""


class Organising:
    def __init__(self, service: Service, starts: Starts) -> None:
        self._tournaments, self._servers = service.tournaments, service.servers
        self._opener, self._starts = service.opener, starts

    @property
    def buttons(self) -> Buttons:
        changes: dict[str, Change] = {
            "controls": _no_change,
            "moved": self._move,
            "skip": self._skip_week,
            "every-week": self._every_week,
            "remove": self._remove,
            **dict.fromkeys(("legs", "length", "rules", "rule"), self._change_format),
        }
        actions: Buttons = {
            "start": self._start,
            "manage": self._manage,
            "move": self._ask_for_start,
            "ask-cancel": self._ask_to_cancel,
            "cancel": self._cancel,
            **{action: partial(self._on_controls, change) for action, change in changes.items()},
        }
        return {
            f"tournament-{action}": partial(self._if_in_charge, then)
            for action, then in actions.items()
        }

    async def _if_in_charge(
        self, then: Callable[[Reply, Tap], Awaitable[None]], reply: Reply, tap: Tap
    ) -> None:
        may = reply.interaction.permissions
        moderator = may.manage_guild or may.administrator
        await self._tournaments.check_in_charge(tap.room, reply.who, moderator=moderator)
        await then(reply, tap)

    async def _start(self, reply: Reply, tap: Tap) -> None:
        await self._opener.admit(reply.who)
        tournament = await self._tournaments.get(tap.room)
        # An answer holds only for the start that the question named.
        agreed = tap.detail == str(int(tournament.starts_at or 0))
        if tournament.stage == "sign-up" and tournament.starts_at and not agreed:
            await reply.private(manage.before_starting(tournament, reply.say))
            return
        await self._tournaments.start(tap.room)
        if tap.detail:
            await reply.update(Screen(reply.say("The tournament has begun.")))
        else:
            await reply.response.acknowledge()

    async def _manage(self, reply: Reply, tap: Tap) -> None:
        await reply.private(await self._controls(reply, tap))

    async def _ask_for_start(self, reply: Reply, tap: Tap) -> None:
        question = manage.new_start(await self._tournaments.get(tap.room), reply.say)
        if not await reply.response.ask(question):
            raise Objection(reply.say("I was too slow to ask. Tap that again."))

    async def _ask_to_cancel(self, reply: Reply, tap: Tap) -> None:
        await reply.update(
            manage.before_cancelling(await self._tournaments.get(tap.room), reply.say)
        )

    async def _cancel(self, reply: Reply, tap: Tap) -> None:
        await self._tournaments.cancel(tap.room)
        await reply.update(Screen(reply.say("This tournament was cancelled.")))

    async def _on_controls(self, change: Change, reply: Reply, tap: Tap) -> None:
        """The controls are written again either way, so that no picker keeps a refused choice."""
        try:
            notice = await change(reply, tap)
        except REFUSALS as error:
            notice = refused(error, reply)
        await reply.update(await self._controls(reply, tap, notice))

    async def _controls(self, reply: Reply, tap: Tap, notice: str = "") -> Screen:
        tournament = await self._tournaments.get(tap.room)
        entering.check_open(tournament)
        server = await self._servers.get(tournament.place.server)
        return manage.controls(tournament, server, reply.say, notice)

    async def _move(self, reply: Reply, tap: Tap) -> str:
        say, weekly = reply.say, (await self._tournaments.get(tap.room)).weekly
        start = await self._starts.read(reply, reply.typed, weekly and weekly.zone)
        await self._tournaments.move(tap.room, start.at, start.zone)
        return lines(
            say("It now begins {when}.", when=start_text(start, say)),
            say("Later weeks keep their usual time.") if weekly else None,
        )

    async def _every_week(self, reply: Reply, tap: Tap) -> str:
        await self._tournaments.rearrange(tap.room, scheduling.every_week)
        return reply.say("Later weeks keep the new time.")

    async def _skip_week(self, reply: Reply, tap: Tap) -> str:
        skipped = await self._tournaments.skip_week(tap.room, int(tap.detail))
        return reply.say("It now begins {when}.", when=local_time(skipped.starts_at or 0))

    async def _remove(self, reply: Reply, tap: Tap) -> str:
        await self._tournaments.remove(tap.room, person := int(reply.chosen[0]))
        return reply.say("{name} is out of the tournament.", name=mention(person))

    async def _change_format(self, reply: Reply, tap: Tap) -> str:
        server = await self._servers.get(reply.place.server)
        change = partial(_with_choice, server, tap.action, reply.chosen)
        return format_text(await self._tournaments.rearrange(tap.room, change), reply.say)


async def _no_change(reply: Reply, tap: Tap) -> str:
    return ""


def _with_choice(server: Server, action: str, chosen: list[str], now: Tournament) -> Tournament:
    change, rules = partial(scheduling.change, now, server), now.options.rules
    match action.removeprefix("tournament-"):
        case "legs":
            return change(legs=int(chosen[0]))
        case "length":
            return change(length=Length.parse(chosen[0]))
        case "rules":
            return change(rules=ticked(rules, chosen))
    return change(rules=switched(rules, {chosen[0]: True}))
