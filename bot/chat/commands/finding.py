"""**Find players**: a lobby's host pings the people who want games, and their role."""

from bot.chat.commands.taps import Buttons
from bot.chat.faults import REFUSED
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens.buttons import Tap
from bot.chat.screens.game_pings import not_notified, players_wanted, switched_text
from bot.rooms.commands import FindPlayers
from bot.rooms.refusals import Refusal, Why
from bot.rooms.venue import Place


class Finding:
    def __init__(self, parts: Parts) -> None:
        self._rooms, self._servers = parts.service.rooms, parts.service.servers
        self._pings, self._places = parts.service.game_pings, parts.places
        self._publisher, self._languages = parts.publisher, parts.languages

    @property
    def buttons(self) -> Buttons:
        return {"find": self._find}

    async def switch_pings(self, reply: Reply, *, on: bool) -> str:
        """Returns what to tell the person."""
        await self._pings.switch(reply.who, on=on)
        self._publisher.refresh_server(reply.place.server)
        return switched_text(on, reply.say)

    async def _find(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.submit(tap.room, reply.who, FindPlayers())).public
        place, people = self._place_for_pings(reply), await self._pings.next_up(room)
        role = (await self._servers.get(place.server)).role
        if not (role or people):
            raise Refusal(Why.NOBODY_TO_PING)
        if role and not self._places.notifies(place, role):
            if not people:
                raise Objection(not_notified(role, reply.say))
            role = None
        await self._pings.note_finding_players(place.server, people)
        await reply.response.acknowledge()
        self._publisher.refresh_server(place.server)
        say = await self._languages.of(place, reply.who.locale)
        thread = None if place == reply.place else reply.place
        wanted = players_wanted(room, role, people, thread, say)
        if (fault := await self._publisher.post(wanted, place).tried()) and fault in REFUSED:
            raise Objection(reply.say(REFUSED[fault]))

    def _place_for_pings(self, reply: Reply) -> Place:
        """Raises `Objection` if no ping could be posted."""
        say = reply.say
        if not reply.venue.bot_posts and reply.obstacle:
            raise Objection(reply.obstacle.advice(say))
        if (place := self._places.for_role(reply.place)) is None:
            raise Objection(
                say("I can ask for players only from a channel, or its public threads.")
            )
        if lacking := self._places.lacks_to_post(place):
            raise Objection(permissions.needed_in(place.channel, lacking, say))
        return place
