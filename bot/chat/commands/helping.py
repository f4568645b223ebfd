"""Help, with the links that this host has."""

from bot.chat.messages.answers.reply import Reply
from bot.chat.places.permissions import install_links
from bot.chat.screens.guides import Links, help_
from bot.chat.screens.screen import Screen


class Helping:
    def __init__(self, support_url: str | None) -> None:
        self._support_url = support_url

    def screen(self, reply: Reply) -> Screen:
        client = reply.interaction.client
        privacy = client.application.privacy_policy_url if client.application else None
        links = Links(*install_links(client), privacy, self._support_url)
        return help_(
            links, reply.say, has_commands=reply.has_commands, moderator=reply.is_moderator
        )
