"""What is known about the channels that people play in."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.chat.faults import Fault
from bot.chat.places import permissions
from bot.chat.places.permissions import Obstacle
from bot.clock import Clock
from bot.rooms.venue import CHANNEL, INTERACTIONS, Place, Venue
from bot.service.outages import Outages

REMEMBERED = 10_000


def place_of(interaction: discord.Interaction) -> Place:
    channel = interaction.channel_id or 0
    return Place(interaction.guild_id, channel) if interaction.guild_id else Place.direct(channel)


class _Thread(NamedTuple):
    parent: int
    private: bool


class Places:
    """The service's `FrontEnd` for Discord."""

    def __init__(
        self,
        client: discord.Client,
        holds: Callable[[int], bool],
        outages: Callable[[int], Awaitable[Outages]],
        last_unheard: Callable[[int], float],
        clock: Clock,
    ) -> None:
        self._clock, self._last_unheard = clock, last_unheard
        self._blocked: dict[Place, Obstacle] = {}
        self._frozen: dict[Place, Outages] = {}
        self._heard_from: LRUCache[int, bool] = LRUCache(REMEMBERED)
        """Servers without the bot, whose interactions have come to this process."""
        self._forced: LRUCache[tuple[int | None, int], bool] = LRUCache(REMEMBERED)
        self._client, self._holds, self._outages = client, holds, outages
        self._threads: LRUCache[int, _Thread] = LRUCache(REMEMBERED)
        self._latest_messages: LRUCache[int, int] = LRUCache(REMEMBERED)

    def note_latest_message(self, channel: int, message: int) -> None:
        self._latest_messages[channel] = message

    def latest_message(self, place: Place) -> int | None:
        """Returns the id of a channel's newest message, as its last interaction gave it."""
        return self._latest_messages.get(place.channel)

    def learn(self, interaction: discord.Interaction) -> None:
        """The gateway says nothing of a private thread that the bot is not in."""
        if isinstance(thread := interaction.channel, discord.Thread):
            self._threads[thread.id] = _Thread(thread.parent_id, thread.is_private())
        if not self.has_bot(place := place_of(interaction)):
            self._heard_from[place.server] = True

    def forces_private(self, interaction: discord.Interaction) -> bool:
        """Whether Discord will show the answer only to the person, whatever the bot asks."""
        if interaction.guild_id is None or interaction.is_guild_integration():
            return False
        may = interaction.permissions
        in_thread = isinstance(interaction.channel, discord.Thread)
        may_send = may.send_messages_in_threads if in_thread else may.send_messages
        seen = (interaction.channel_id, interaction.user.id) in self._forced
        allowed = may.administrator or (may.use_external_apps and may_send)
        return not self.has_bot(place_of(interaction)) and (seen or not allowed)

    def was_forced_private(self, place: Place, person: int) -> None:
        self._forced[place.channel, person] = True

    def known(self, place: Place) -> bool:
        """Until the gateway has listed them, every server seems to lack the bot."""
        return self._client.is_ready() or self.has_bot(place)

    def last_unheard(self, person: int) -> float:
        return self._last_unheard(person)

    def holds(self, server: int) -> bool:
        return self._holds(server) or server in self._heard_from

    def frozen(self, place: Place) -> Outages | None:
        return self._frozen.get(place)

    def set_frozen(self, place: Place, frozen: bool | None) -> None:
        """Notes whether the table there cannot be kept current. None says that it has gone."""
        if frozen:
            self._frozen.setdefault(place, Outages(self._clock)).begin()
        elif frozen is None:
            self._frozen.pop(place, None)
            self._blocked.pop(place, None)
        elif outages := self._frozen.get(place):
            outages.end()

    def blocked(self, place: Place) -> Obstacle | None:
        """What kept the table there from being shown, the last time that it was tried."""
        return self._blocked.get(place)

    def table_shown(self, place: Place, fault: Fault | None) -> None:
        self.set_frozen(place, fault is Fault.NO_ROUTE)
        if fault is Fault.FORBIDDEN:
            self._blocked[place] = self._after_refusal(place)
        elif fault in (Fault.AUTOMOD, Fault.REJECTED):
            self._blocked[place] = Obstacle(refused=fault)
        else:
            self._blocked.pop(place, None)

    async def outages(self, server: int) -> Outages:
        return await self._outages(server)

    def venue(self, place: Place) -> Venue:
        return CHANNEL if self.has_bot(place) and not self._shut_thread(place) else INTERACTIONS

    def bot_posts(self, place: Place) -> bool:
        return not place.is_private and self.venue(place).bot_posts

    def shows_history(self, place: Place) -> bool:
        server = self._client.get_guild(place.server)
        channel = server and server.get_channel_or_thread(place.channel)
        return bool(server and channel and channel.permissions_for(server.me).read_message_history)

    def has_bot(self, place: Place) -> bool:
        return self._client.get_guild(place.server) is not None

    def parent_of(self, place: Place) -> int | None:
        if thread := self._threads.get(place.channel):
            return thread.parent
        # The client's own `get_channel` would search every server.
        server = self._client.get_guild(place.server)
        known = server and server.get_channel_or_thread(place.channel)
        return None if known is None else getattr(known, "parent_id", None) or place.channel

    def lacks_threads(self, place: Place) -> bool:
        """Whether the bot is known to be unable to open one there."""
        server = self._client.get_guild(place.server)
        if not (server and (channel := server.get_channel(place.channel))):
            return False
        return bool(
            permissions.missing(channel.permissions_for(server.me), permissions.FOR_A_THREAD)
        )

    def lacks_to_post(self, place: Place) -> permissions.Needs:
        """Returns the permissions that the bot lacks to post there. For an unknown place, all."""
        server = self._client.get_guild(place.server)
        channel = server and server.get_channel_or_thread(place.channel)
        needs = permissions.for_a_table(channel)
        if not (server and server.me and channel):
            return needs
        return permissions.missing(channel.permissions_for(server.me), needs)

    def for_role(self, place: Place) -> Place | None:
        """Returns where a role is pinged about a place, or None if there is nowhere.

        That is never a thread, where a mention adds all of the role, or reaches none of it.
        """
        if not (thread := self._threads.get(place.channel)):
            return place
        server = self._client.get_guild(place.server)
        in_text = server and isinstance(server.get_channel(thread.parent), discord.TextChannel)
        return place._replace(channel=thread.parent) if in_text and not thread.private else None

    def notifies(self, place: Place, role_id: int) -> bool:
        """Whether mentioning a role there would notify it. `@everyone` never is."""
        server = self._client.get_guild(place.server)
        role = server and server.get_role(role_id)
        channel = server and server.get_channel_or_thread(place.channel)
        if not (server and role) or role.is_default():
            return False
        return role.mentionable or bool(
            channel and channel.permissions_for(server.me).mention_everyone
        )

    def locale(self, place: Place) -> str | None:
        """The language that a server has chosen in Discord, if it has."""
        if (server := self._client.get_guild(place.server)) is None:
            return None
        # Only a Community chooses one. Discord says en-US for every other server.
        unset = server.preferred_locale is discord.Locale.american_english
        return (
            server.preferred_locale.value if "COMMUNITY" in server.features or not unset else None
        )

    def shut_out(self, place: Place) -> Obstacle | None:
        """Why the bot cannot post there, if permissions are not the reason."""
        if not self.has_bot(place):
            return Obstacle(invite=permissions.invite_link(self._client.application_id or 0))
        return Obstacle(private_thread=True) if self._shut_thread(place) else None

    def _after_refusal(self, place: Place) -> Obstacle:
        """What is known to be missing there, or else all that could be."""
        server = self._client.get_guild(place.server)
        channel = server and server.get_channel_or_thread(place.channel)
        if not (server and server.me and channel):
            return self.shut_out(place) or Obstacle(private_thread=True)
        return Obstacle(self.lacks_to_post(place) or permissions.for_a_table(channel))

    def _shut_thread(self, place: Place) -> bool:
        thread, server = self._threads.get(place.channel), self._client.get_guild(place.server)
        return bool(thread and thread.private and server and not server.get_thread(place.channel))
