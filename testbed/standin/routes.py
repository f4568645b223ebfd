"""The part of Discord's HTTP API that the bot uses, with each route's rate limit."""

from collections.abc import Callable
from typing import NamedTuple

from testbed.standin import handlers
from testbed.standin.conditions import Limit
from testbed.standin.handlers import Call
from testbed.standin.world import Json


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Call], Json | list[Json] | None]
    limit: Limit | None = None
    """Counted for each channel or token."""

    @property
    def by_token(self) -> bool:
        """These need no bot token, and are exempt from the global limit."""
        return "{token}" in self.path

    @property
    def name(self) -> str:
        return self.handler.__name__ + ("_by_token" if self.path.startswith(_WEBHOOK) else "")


_APPLICATION = "/applications/{application}"
_WEBHOOK = "/webhooks/{application}/{token}"
_CHANNEL = "/channels/{channel}"
_MESSAGE = "/messages/{message}"
# Discord does not publish its per-route limits. These are the commonly reported ones, except for
# emojis, which is a guess.
_PER_TOKEN = Limit("webhook", 5, 2)
_THREADS = Limit("threads", 50, 300)

ROUTES = (
    Route("GET", "/users/@me", handlers.get_user),
    Route("PATCH", "/users/@me", handlers.edit_user),
    Route("GET", "/users/@me/guilds", handlers.get_servers),
    Route("POST", "/users/@me/channels", handlers.open_dm),
    Route("GET", "/oauth2/applications/@me", handlers.get_application),
    Route("GET", "/applications/@me", handlers.get_application),
    Route("PATCH", "/applications/@me", handlers.edit_application),
    Route("GET", "/gateway/bot", handlers.get_gateway),
    Route("GET", _APPLICATION + "/commands", handlers.get_commands),
    Route("PUT", _APPLICATION + "/commands", handlers.put_commands, Limit("commands", 2, 60)),
    Route("GET", _APPLICATION + "/emojis", handlers.get_emojis),
    Route("POST", _APPLICATION + "/emojis", handlers.create_emoji, Limit("emojis", 10, 1)),
    Route("DELETE", _APPLICATION + "/emojis/{emoji}", handlers.delete_emoji),
    Route("POST", "/interactions/{interaction}/{token}/callback", handlers.answer),
    Route("POST", _WEBHOOK, handlers.follow_up, _PER_TOKEN),
    Route("GET", _WEBHOOK + _MESSAGE, handlers.get_message, _PER_TOKEN),
    Route("PATCH", _WEBHOOK + _MESSAGE, handlers.edit_message, _PER_TOKEN),
    Route("DELETE", _WEBHOOK + _MESSAGE, handlers.delete_message, _PER_TOKEN),
    Route("GET", _CHANNEL, handlers.get_channel),
    Route("PATCH", _CHANNEL, handlers.edit_channel),
    Route("POST", _CHANNEL + "/messages", handlers.create_message, Limit("create", 5, 5)),
    Route("GET", _CHANNEL + "/messages", handlers.get_messages),
    Route("GET", _CHANNEL + _MESSAGE, handlers.get_message),
    Route("PATCH", _CHANNEL + _MESSAGE, handlers.edit_message, Limit("edit", 5, 5)),
    Route("DELETE", _CHANNEL + _MESSAGE, handlers.delete_message, Limit("delete", 5, 1)),
    Route("POST", _CHANNEL + "/threads", handlers.create_thread, _THREADS),
    Route("POST", _CHANNEL + _MESSAGE + "/threads", handlers.create_thread, _THREADS),
)
