"""What an application may do in a place, by how it was installed there."""

from discord import Permissions

from testbed.standin.world import Channel, Install, Interaction, Json

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
    use_application_commands=True,
).value
_VISITOR = Permissions(attach_files=True, embed_links=True, mention_everyone=True).value
IN_SERVER, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2
BY_SERVER, BY_USER = "0", "1"
FOLLOW_UPS = 5
"""For each interaction, where only a user has installed the application."""


def context(channel: Channel) -> int:
    if not channel.is_dm:
        return IN_SERVER
    return IN_BOT_DM if channel.has_bot else IN_OTHER_DM


def owners(interaction: Interaction) -> dict[str, str]:
    """Discord's `authorizing_integration_owners`. In the bot's DM, the server is 0."""
    channel, found = interaction.channel, {}
    offered = channel.server.offers_commands or interaction.tapped
    if (channel.server.install is not Install.NONE and offered) or context(channel) == IN_BOT_DM:
        found[BY_SERVER] = str(channel.server.id)
    if interaction.installer:
        found[BY_USER] = str(interaction.installer.id)
    return found


def by_user_alone(interaction: Interaction) -> bool:
    return BY_SERVER not in owners(interaction)


def forced_ephemeral(interaction: Interaction) -> bool:
    return by_user_alone(interaction) and not interaction.channel.server.external_apps


def permissions(channel: Channel) -> int:
    """A private thread that the bot is not in claims the usual ones."""
    return _VISITOR if channel.server.install is Install.NONE else EVERYONE


def offers(command: Json, interaction: Interaction) -> bool:
    """Whether the user's client would list the command in that place."""
    installs = {str(kind) for kind in command.get("integration_types") or [BY_SERVER]}
    contexts = command.get("contexts") or [IN_SERVER, IN_BOT_DM]
    return context(interaction.channel) in contexts and not installs.isdisjoint(owners(interaction))
