"""A person's own settings, and the question before anything is deleted."""

from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.questions import for_good
from bot.chat.screens.screen import Button, Screen, lines, small
from bot.rooms.preferences import Preferences
from render.words import Words


def preferences(chosen: Preferences, say: Words) -> Screen:
    text = lines(
        say("A ping when your turn is waiting: {switch}", switch=_switch(chosen.pings, say)),
        say("A hand in words, for screen readers: {switch}", switch=_switch(chosen.text_only, say)),
        say("Turn notices as direct messages: {switch}", switch=_switch(chosen.dm, say)),
        say("Draw for me, when nothing fits: {switch}", switch=_switch(chosen.draw_for_me, say)),
        small(say("To change one, add its option to `/cards preferences`.")),
    )
    return Screen(text)


def before_forgetting(back: Tap, say: Words) -> Screen:
    question = say(
        "Delete your seats, results, ratings and preferences everywhere, and take your "
        "name out of stored records? A ban stays."
    )
    return for_good(question, Button(say("Yes, forget me"), roomless("forget")), back, say)


def _switch(on: bool, say: Words) -> str:
    return say("setting|on") if on else say("setting|off")
