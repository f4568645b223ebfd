"""Checks the application's settings in the developer portal."""

import discord

from bot.chat.gateway.doctor.findings import Findings, named
from bot.chat.places import permissions

_DEFAULTS = "in the developer portal (Installation, Default Install Settings, Guild Install)"


def check_portal(application: discord.AppInfo, found: Findings) -> None:
    if application.interactions_endpoint_url:
        found.fail("Clear the Interactions Endpoint URL in the developer portal.")
    if application.bot_require_code_grant:
        found.warn("No invite link can add the bot, because it requires a code grant.")
        found.add("Turn off Requires OAuth2 Code Grant in the developer portal (Bot).")
    if not application.bot_public:
        found.ok("The bot is private: only its owner can add it to a server.")
        found.add("To let others, turn on Public Bot in the developer portal (Bot).")
    if not application.privacy_policy_url:
        found.warn("The application has no privacy policy, which Discord's terms ask for.")
        found.add("Publish yours, and set Privacy Policy URL in the portal (General Information).")
    _check_add_app(application, found)
    if application.user_integration_config:
        found.ok("User Install is on, so people can play in DMs and in servers without the bot.")
    else:
        found.ok("User Install is off, so games are played only in servers.")
        found.add("For more, tick User Install in the developer portal (Installation) and restart.")


def _check_add_app(application: discord.AppInfo, found: Findings) -> None:
    """A new application's Add App link installs its commands without the bot."""
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if application.user_integration_config and not for_servers:
        found.warn("The application cannot be added to a server.")
        found.add("Tick Guild Install in the developer portal (Installation).")
    elif application.custom_install_url:
        found.ok(f"Add App opens your own link, not checked: {application.custom_install_url}")
    elif install is None:
        found.ok("The application has no Add App link. Use the invite link.")
    elif "bot" not in install.scopes:
        found.warn("The Add App link adds the commands without the bot.")
        found.add(f"Add the scope bot {_DEFAULTS},")
        found.add(f"with the permissions {named(permissions.INVITED_WITH)}.")
    elif missing := permissions.missing(install.permissions, permissions.INVITED_WITH):
        found.warn(f"The Add App link does not ask for: {named(missing)}.")
        found.add(f"Add what is missing {_DEFAULTS}.")
    else:
        found.ok("The Add App link brings the bot and its permissions.")
