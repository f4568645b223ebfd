"""A person's own settings, and the question before anything is deleted."""

from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.screen import Button, Screen, Style, lines, small
from bot.rooms.preferences import Preferences
from render.words import Words


def preferences(chosen: Preferences, say: Words) -> Screen:
    text = lines(
        say("A ping when your turn is waiting: {switch}", switch=_switch(chosen.pings, say)),
        say("A hand in words, for screen readers: {switch}", switch=_switch(chosen.text_only, say)),
        say("Turn notices as direct messages: {switch}", switch=_switch(chosen.dm, say)),
        small(say("To change them, add `pings`, `text-only` or `dm` to `/cards preferences`.")),
    )
    return Screen(text)


def confirmation(question: str, label: str, tap: Tap, say: Words) -> Screen:
    text = lines(question, say("This cannot be undone. To keep things as they are, dismiss this."))
    return Screen(text, ((Button(label, tap, Style.DANGER),),))


def before_forgetting(say: Words) -> Screen:
    question = say(
        "Delete your seats, results, ratings and preferences everywhere, and take your "
        "name out of stored records? A ban stays."
    )
    return confirmation(question, say("Forget me"), roomless("forget"), say)


def _switch(on: bool, say: Words) -> str:
    return say("setting|on") if on else say("setting|off")
