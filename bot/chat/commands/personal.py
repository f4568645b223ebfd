"""A person's own preferences, and being forgotten."""

from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hands import Hands
from bot.chat.screens import settings
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.screen import Screen
from bot.service.people import People


class Personal:
    def __init__(self, people: People, hands: Hands) -> None:
        self._people, self._hands = people, hands

    @property
    def buttons(self) -> Buttons:
        return {"forget": self._forget}

    async def set_preferences(self, reply: Reply, **switches: bool | None) -> None:
        """None leaves a preference as it is."""
        old = await self._people.preferences(reply.who.id)
        new = old._replace(**{name: on for name, on in switches.items() if on is not None})
        if new != old:
            await self._people.set_preferences(reply.who.id, new)
        if any(on is not None for on in switches.values()):
            self._hands.preferences_changed(reply.who.id, new)
        await reply.private(settings.preferences(new, reply.say))

    async def ask_to_forget(self, reply: Reply) -> None:
        say = reply.say
        question = say(
            "Delete your seats, results, ratings and preferences everywhere, and take your "
            "name out of stored records? A ban stays."
        )
        tap = roomless("forget")
        await reply.private(settings.confirmation(question, say("Forget me"), tap, say))

    async def _forget(self, reply: Reply, tap: Tap) -> None:
        await self._people.forget(reply.who.id)
        await reply.update(Screen(reply.say("Done. I have forgotten you.")))
