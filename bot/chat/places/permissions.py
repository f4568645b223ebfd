"""The permissions that the bot needs, and what to tell someone when one is missing."""

from typing import NamedTuple

import discord

from bot.chat.faults import Fault
from bot.chat.screens.names import channel_link
from render.words import Words, phrase

NAMES = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "create_public_threads": phrase("Create Public Threads"),
    "attach_files": phrase("Attach Files"),
    "embed_links": phrase("Embed Links"),
    "read_message_history": phrase("Read Message History"),
    "connect": phrase("permission|Connect"),
}

Needs = tuple[str, ...]
INVITED_WITH: Needs = tuple(need for need in NAMES if need != "connect")
"""Only a voice channel's chat needs Connect, and a card bot that asked for it would look odd."""
FOR_A_THREAD: Needs = ("view_channel", "create_public_threads", "send_messages_in_threads")


class Obstacle(NamedTuple):
    """What keeps the bot from posting in a channel."""

    missing: Needs = ()
    private_thread: bool = False
    invite: str = ""
    """The link that would bring the bot to a server that lacks it."""
    refused: Fault | None = None
    """Discord refuses what the table says, even without names."""

    def advice(self, say: Words) -> str:
        if self.refused is Fault.AUTOMOD:
            return say("This server's AutoMod blocks the table. A moderator can exempt me from it.")
        if self.refused:
            return say("Discord refuses to show the table. You can still play from your hand.")
        if self.invite:
            return say(
                "For pings and threads, a moderator can [add me to this server]({link}).",
                link=f"<{self.invite}>",
            )
        if self.private_thread:
            return say("Mention me in this thread, so that I can post in it.")
        return ask_for(self.missing, say)


def for_a_table(channel: object) -> Needs:
    if isinstance(channel, (discord.VoiceChannel, discord.StageChannel)):
        return ("view_channel", "send_messages", "connect")
    return ("view_channel", _to_write(channel))


def _to_write(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"


def missing(granted: discord.Permissions, needs: Needs) -> Needs:
    return () if granted.administrator else tuple(n for n in needs if not getattr(granted, n))


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person is known to. The bot is not told who is in a private thread."""
    if channel_id == interaction.channel_id:
        return True
    member, server = interaction.user, interaction.guild
    channel = server.get_channel_or_thread(channel_id) if server else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel


def may_use_commands(interaction: discord.Interaction) -> bool:
    """Whether the person could type one here. A button can be tapped where they could not."""
    needs = (_to_write(interaction.channel), "use_application_commands")
    return interaction.guild_id is None or not missing(interaction.permissions, needs)


def ask_for(needs: Needs, say: Words) -> str:
    return say(
        "I need {permissions} in this channel. Ask someone who can edit its permissions.",
        permissions=listed(needs, say),
    )


def needed_in(channel: int, needs: Needs, say: Words) -> str:
    return say(
        "I need {permissions} in {channel}, so nothing changed.",
        permissions=listed(needs, say),
        channel=channel_link(channel),
    )


def listed(needs: Needs, say: Words) -> str:
    return say.listing([f"**{say(NAMES[need])}**" for need in needs])


def invite_link(application: int) -> str:
    everything = discord.Permissions(**dict.fromkeys(INVITED_WITH, True))
    return discord.utils.oauth_url(application, permissions=everything)


def install_links(client: discord.Client) -> tuple[str, str | None]:
    """Returns one for a server, and one for a person's own account if that is allowed."""
    application = client.application_id or 0
    own = discord.utils.oauth_url(application, scopes=["applications.commands"])
    own += "&integration_type=1"
    return invite_link(application), own if user_installable(client) else None


def user_installable(client: discord.Client) -> bool:
    return bool(client.application and client.application.user_integration_config)
