"""A person's own preferences, and being forgotten."""

from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply
from bot.chat.screens import settings
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.screen import Screen
from bot.rooms.server import Preferences
from bot.service import upkeep


async def set_preferences(
    app: App, reply: Reply, pings: bool | None, text_only: bool | None
) -> None:
    old = await app.store.people.preferences(reply.who.id)
    new = Preferences(
        old.pings if pings is None else pings, old.text_only if text_only is None else text_only
    )
    if new != old:
        await app.store.people.set_preferences(reply.who.id, new)
        app.hands.set_spoken(reply.who.id, new.text_only)
    await reply.private(settings.preferences(new, reply.say))


async def ask_to_forget(reply: Reply) -> None:
    say = reply.say
    question = say(
        "Delete your seats, results, ratings and preferences in every server, and take your name "
        "out of stored records? A ban stays."
    )
    await reply.private(settings.confirmation(question, say("Forget me"), roomless("forget"), say))


async def forget(app: App, reply: Reply, tap: Tap) -> None:
    await upkeep.forget(app.rooms, reply.who.id)
    await reply.update(Screen(reply.say("Done. I have forgotten you.")))
