"""What a tournament's organiser, or a moderator, can do to it."""

from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import REFUSALS, refused
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.parts import Parts
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.tournaments import manage, pings
from bot.chat.screens.tournaments.meanings import command_of
from bot.chat.screens.tournaments.parts import format_text, local_time
from bot.rooms.venue import Place
from bot.tournaments.commands import Command, KeepTime, Manage, MoveStart, Remove, SkipWeek, Start
from bot.tournaments.offers import Offers
from bot.tournaments.tournament import Tournament, Weekly
from bot.typed.times.starts import start_text

ON_CONTROLS = (
    "controls",
    "moved",
    "skip",
    "every-week",
    "remove",
    "legs",
    "length",
    "rules",
    "rule",
)
"""These are answered with the controls, as they then stand."""


class Organising:
    def __init__(self, parts: Parts, starts: Starts) -> None:
        self._tournaments, self._people = parts.service.tournaments, parts.service.people
        self._publisher, self._languages, self._starts = parts.publisher, parts.languages, starts

    @property
    def buttons(self) -> Buttons:
        actions: Buttons = {
            "start": self._start,
            "manage": self._manage,
            "move": self._ask_for_start,
            "ask-cancel": self._ask_to_cancel,
            "cancel": self._cancel,
            **dict.fromkeys(ON_CONTROLS, self._on_controls),
        }
        return {f"tournament-{action}": answer for action, answer in actions.items()}

    async def _submit(self, reply: Reply, tap: Tap, command: Command | None = None) -> Tournament:
        """With no `command`, it submits the one that the tap stands for."""
        command = command or command_of(tap, reply.chosen)
        assert command is not None
        return await self._tournaments.submit(
            tap.room, reply.who, command, moderator=_moderates(reply)
        )

    async def _start(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._submit(reply, tap, Manage())
        # An answer holds only for the start that the question named.
        agreed = tap.detail == str(int(tournament.starts_at or 0))
        early = tournament.stage == "sign-up" and tournament.starts_at and not agreed
        if early and (await self._offers(reply, tournament)).allows(Start()):
            await reply.private(manage.before_starting(tournament, reply.say))
            return
        await self._submit(reply, tap)
        if tap.detail:
            await reply.update(Screen(reply.say("The tournament has begun.")))
        else:
            await reply.response.acknowledge()

    async def _manage(self, reply: Reply, tap: Tap) -> None:
        await reply.private(await self._controls(reply, tap))

    async def _ask_for_start(self, reply: Reply, tap: Tap) -> None:
        question = manage.new_start(await self._submit(reply, tap), reply.say)
        if not await reply.response.ask(question):
            raise Objection(reply.say("I was too slow to ask. Tap that again."))

    async def _ask_to_cancel(self, reply: Reply, tap: Tap) -> None:
        await reply.update(manage.before_cancelling(await self._submit(reply, tap), reply.say))

    async def _cancel(self, reply: Reply, tap: Tap) -> None:
        await self._submit(reply, tap)
        await reply.update(Screen(reply.say("This tournament was cancelled.")))

    async def _on_controls(self, reply: Reply, tap: Tap) -> None:
        """The controls are written again either way, so that no picker keeps a refused choice."""
        try:
            notice = await self._change(reply, tap)
        except REFUSALS as error:
            notice = refused(error, reply)
        await reply.update(await self._controls(reply, tap, notice))

    async def _controls(self, reply: Reply, tap: Tap, notice: str = "") -> Screen:
        tournament = await self._submit(reply, tap, Manage())
        return manage.controls(tournament, await self._offers(reply, tournament), reply.say, notice)

    async def _offers(self, reply: Reply, tournament: Tournament) -> Offers:
        return await self._tournaments.offers(tournament, reply.who, moderator=_moderates(reply))

    async def _change(self, reply: Reply, tap: Tap) -> str:
        """Returns what to tell the organiser."""
        say, before = reply.say, await self._submit(reply, tap, Manage())
        if tap.action == "tournament-moved":
            return await self._move(reply, tap, before.weekly)
        command = command_of(tap, reply.chosen) or Manage()
        after = await self._submit(reply, tap, command)
        match command:
            case Manage():
                return ""
            case KeepTime():
                return say("Later weeks keep the new time.")
            case SkipWeek():
                return say("It now begins {when}.", when=local_time(after.starts_at or 0))
            case Remove(person):
                if after != before:
                    await self._tell_of_removal(after, person)
                return say("{name} is out of the tournament.", name=mention(person))
        return format_text(after, say)

    async def _move(self, reply: Reply, tap: Tap, weekly: Weekly | None) -> str:
        start, say = await self._starts.read(reply, reply.typed, weekly and weekly.zone), reply.say
        await self._submit(reply, tap, MoveStart(start.at, start.zone))
        return lines(
            say("It now begins {when}.", when=start_text(start, say, reply.who.locale)),
            say("Later weeks keep their usual time.") if weekly else None,
        )

    async def _tell_of_removal(self, tournament: Tournament, person: int) -> None:
        place = tournament.place
        say = await self._languages.of(place, tournament.locale)
        if (await self._people.preferences(person)).dm:
            place = Place.private(place.server, person)
        self._publisher.post(pings.removed(tournament, person, say), place)


def _moderates(reply: Reply) -> bool:
    may = reply.interaction.permissions
    return may.manage_guild or may.administrator
