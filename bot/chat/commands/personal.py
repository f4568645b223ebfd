"""A person's own preferences, and being forgotten."""

from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hands import Hands
from bot.chat.messages.notices import Notices
from bot.chat.places.permissions import install_links
from bot.chat.screens import settings
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.screen import Screen
from bot.rooms.preferences import Preferences
from bot.service.people import People


class Personal:
    def __init__(self, people: People, hands: Hands, notices: Notices) -> None:
        self._people, self._hands, self._notices = people, hands, notices

    @property
    def buttons(self) -> Buttons:
        return {"ask-forget": self._ask_in_place, "forget": self._forget, "never-mind": _never_mind}

    async def set_preferences(
        self,
        reply: Reply,
        pings: bool | None = None,
        text_only: bool | None = None,
        dm: bool | None = None,
        draw_for_me: bool | None = None,
    ) -> None:
        now = await self._switch(
            reply, pings=pings, text_only=text_only, dm=dm, draw_for_me=draw_for_me
        )
        await reply.private(settings.preferences(now, reply.say))

    async def switch_notices(self, reply: Reply, *, on: bool) -> str:
        """Returns what to tell the person."""
        say = reply.say
        if on and not await self._notices.greet(reply.who, say):
            invite, own = install_links(reply.interaction.client)
            return say(
                "Discord does not let me write to you. Allow DMs, or [add Ochos]({link}), "
                "and try again.",
                link=f"<{own or invite}>",
            )
        await self._switch(reply, dm=on)
        return say("Your notices now come by DM.") if on else say("I will send you no more DMs.")

    async def switch_text_only(self, reply: Reply, *, on: bool) -> str:
        await self._switch(reply, text_only=on)
        say = reply.say
        return say("Your hand is now in words.") if on else say("Your hand is as usual again.")

    async def switch_drawing(self, reply: Reply, *, on: bool) -> str:
        await self._switch(reply, draw_for_me=on)
        if on:
            return reply.say("When your only move is to draw, I will make it after a moment.")
        return reply.say("I will leave every draw to you.")

    async def ask_to_forget(self, reply: Reply) -> None:
        await reply.private(settings.before_forgetting(roomless("never-mind"), reply.say))

    async def _switch(self, reply: Reply, **switches: bool | None) -> Preferences:
        """None leaves a preference as it is."""
        old = await self._people.preferences(reply.who.id)
        new = old._replace(**{name: on for name, on in switches.items() if on is not None})
        if new != old:
            await self._people.set_preferences(reply.who.id, new)
        if any(on is not None for on in switches.values()):
            self._hands.preferences_changed(reply.who.id, new)
        return new

    async def _ask_in_place(self, reply: Reply, tap: Tap) -> None:
        await reply.update(settings.before_forgetting(tap._replace(action="help"), reply.say))

    async def _forget(self, reply: Reply, tap: Tap) -> None:
        await self._people.forget(reply.who.id)
        await reply.update(Screen(reply.say("Done. I have forgotten you.")))


async def _never_mind(reply: Reply, tap: Tap) -> None:
    """It is the way back from a question that replaced no other screen."""
    await reply.update(Screen(reply.say("Nothing was changed.")))
