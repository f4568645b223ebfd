"""The pings of a sign-up: for the server's role, for check-in, and for a new time."""

from collections.abc import Sequence

from bot.chat.screens.buttons import On
from bot.chat.screens.names import channel_link, mention, moment, role_mention
from bot.chat.screens.screen import Button, Screen, Style, lines
from bot.chat.screens.tournaments import parts
from bot.tournaments.tournament import FEWEST, Tournament
from render.terms import title
from render.words import Words, dotted, phrase

MISSED = phrase("I was offline at its start, so it is put off.")
ENDINGS = {
    "cancelled": phrase("This tournament was cancelled."),
    "too few": phrase("This tournament was called off, with too few players."),
    "no threads": phrase("This tournament was called off, because I cannot open threads here."),
    "place gone": phrase("This tournament was called off, because I lost its channel."),
    "not allowed": phrase(
        "This tournament was called off, because moderators no longer allow games in this channel."
    ),
}


def for_role(tournament: Tournament, role: int, say: Words) -> Screen:
    """It is not kept current, so it leaves Join to the board above it."""
    game = title(tournament.options.rules.game)
    text = say("Sign-ups are open for a tournament of {game}.", game=game)
    return Screen(f"{role_mention(role)} {text}", plain=True, role=role)


def in_channel(tournament: Tournament, people: Sequence[int], say: Words) -> Screen | None:
    """The news comes first, since a push notification shows only the start."""
    if not people:
        return None
    text = lines(_news(tournament, say), " ".join(map(mention, people)))
    return _with_button(tournament, text, say)._replace(mentions=tuple(people))


def by_dm(tournament: Tournament, say: Words) -> Screen:
    where = channel_link(tournament.place.channel)
    return _with_button(tournament, lines(_news(tournament, say), where), say)


def removed(tournament: Tournament, person: int, say: Words) -> Screen:
    name = say("{game} tournament", game=title(tournament.options.rules.game))
    text = dotted(name, say("You were removed from that tournament."))
    return Screen(f"{mention(person)} {text}", plain=True, mentions=(person,))


def check_in_news(tournament: Tournament, say: Words) -> str:
    assert tournament.check_in is not None
    when = moment(tournament.check_in.until)
    if tournament.check_in.extended and len(tournament.ready) < FEWEST:
        return say(
            "Too few are here. Unless {fewest} have tapped **I'm here**, it is called off {when}.",
            fewest=FEWEST,
            when=when,
        )
    return say("It begins {when}. Tap **I'm here** to be dealt in.", when=when)


def here_button(tournament: Tournament, on: On, say: Words) -> Button:
    return Button(say("I'm here"), parts.tap(tournament, "here", on=on), Style.GO)


def _with_button(tournament: Tournament, text: str, say: Words) -> Screen:
    button = Button(say("Leave"), parts.tap(tournament, "leave", on=On.PING))
    if tournament.check_in:
        button = here_button(tournament, On.PING, say)
    return Screen(text, () if tournament.ended else ((button,),), plain=True)


def _news(tournament: Tournament, say: Words) -> str:
    assert tournament.announcement is not None
    name = say("{game} tournament", game=title(tournament.options.rules.game))
    if tournament.ending:
        return dotted(name, say(ENDINGS[tournament.ending]))
    if tournament.check_in:
        return dotted(name, check_in_news(tournament, say))
    news = [say(MISSED)] if tournament.announcement.of == "missed" else []
    if tournament.starts_at:
        news.append(say("It now begins {when}.", when=parts.local_time(tournament.starts_at)))
    else:
        news.append(say("Its organiser can start it, or give it a new time."))
    return dotted(name, " ".join(news))
