"""A tournament's one public message, from sign-up to podium."""

from collections.abc import Mapping

from bot.chat.screens.buttons import On
from bot.chat.screens.names import channel_link, escaped, mention, moment
from bot.chat.screens.screen import (
    GOLD,
    Button,
    Picture,
    Row,
    Screen,
    Style,
    lines,
    small,
)
from bot.chat.screens.table import Avatars
from bot.chat.screens.tournaments import parts
from bot.chat.screens.tournaments.meanings import offered
from bot.chat.screens.tournaments.pings import ENDINGS, MISSED, check_in_news, here_button
from bot.chat.screens.tournaments.standings import is_scored, rank_lines
from bot.rooms.view import RoomView
from bot.tournaments import progress
from bot.tournaments.commands import Join
from bot.tournaments.draw import finalists
from bot.tournaments.offers import Offers
from bot.tournaments.standings import champion, final_places, standings
from bot.tournaments.tournament import FEWEST, Heat, Tournament
from cards.games import MIN_SEATS
from render import pictures
from render.players import Player, Rank
from render.refusals import refusal_text
from render.terms import title
from render.words import Words, dotted, phrase

WITH_AVATARS = 16
LISTED = 10
TABLES_NAMED = 6
"""With more tables than this, only Standings has room to say who sits at each."""


def board(
    tournament: Tournament,
    offers: Offers,
    rooms: Mapping[str, RoomView],
    say: Words,
    avatars: Avatars,
) -> Screen:
    """`rooms` holds those of the tournament's tables that have been dealt."""
    game = tournament.options.rules.game
    heading = f"## {say('{game} tournament', game=title(game))}"
    ranks, stage = _ranks(tournament, avatars, say), _stage(tournament, say)
    if tournament.ending:
        so_far = _listed(tournament, ranks, say) if is_scored(tournament) else []
        text = lines(heading, _ending(tournament, say), *so_far, _next_week(tournament, say))
        return Screen(text, offered(offers, _buttons(tournament, offers, say)) if so_far else ())
    draw = pictures.draw_standings if champion(tournament) is None else pictures.draw_podium
    text = lines(
        heading,
        *_news(tournament, offers, stage, ranks, say),
        *_tables(tournament, rooms, say),
        *_listed(tournament, ranks, say),
        small(_advice(tournament, offers, say)),
        small(parts.format_text(tournament, say)),
        parts.overruled(tournament, say),
        _next_week(tournament, say),
    )
    alt = ". ".join([stage, *(dotted(rank.player.name, rank.score) for rank in ranks[:LISTED])])
    caption = say("Tournament sign-up") if tournament.stage == "sign-up" else stage
    picture = Picture.of(alt, draw, game, caption, ranks, say)
    return Screen(text, offered(offers, _buttons(tournament, offers, say)), picture, GOLD)


def entered(tournament: Tournament, thread: int | None, say: Words) -> str:
    """Tells a new entrant what comes next. `thread` is their table's, if they have a seat now."""
    if tournament.stage == "sign-up":
        if tournament.check_in:
            return say("You are in, and checked in. I will ping you at your table.")
        if tournament.starts_at:
            return say("You are in. I will ping you 15 minutes before it begins, to check in.")
        return say("You are in. I will ping you at your table when it begins.")
    if thread:
        return say("Your table is {thread}. Tap **Hand** there.", thread=channel_link(thread))
    if tournament.in_final:
        return say("The final is under way, so you have nothing left to play.")
    if len(tournament.legs) == tournament.legs_wanted:
        return say("You are in. Only the final is left: I will ping you if you reach it.")
    return say("You are in from the next leg. I will ping you at your table.")


def _ranks(tournament: Tournament, avatars: Avatars, say: Words) -> tuple[Rank, ...]:
    names, final, ranks = parts.names(tournament, say), final_places(tournament), []
    for place, line in enumerate(standings(tournament), 1):
        who, player = tournament.entrants[line.entrant].who, Player(names[line.entrant])
        if who:
            avatar = avatars(who.avatar) if place <= WITH_AVATARS else None
            player = Player(player.name, who.username, avatar)
        # The final decides its players' places, which points would seem to contradict.
        scored = is_scored(tournament) and line.entrant not in final
        ranks.append(Rank(place, player, str(round(line.points)) if scored else ""))
    return tuple(ranks)


def _listed(tournament: Tournament, ranks: tuple[Rank, ...], say: Words) -> list[str]:
    if is_scored(tournament):
        listed = list(rank_lines(tournament, say).values())[:LISTED]
        more = len(ranks) - LISTED
    elif tournament.legs and _names_tables(tournament):
        return []
    else:
        order = zip(standings(tournament)[: 2 * LISTED], ranks, strict=False)
        marks = {True: "✅ ", False: ""}
        here = [each.here and tournament.check_in is not None for each in tournament.entrants]
        listed = [
            ", ".join(marks[here[n.entrant]] + escaped(rank.player.name) for n, rank in order)
        ]
        more = len(ranks) - 2 * LISTED
    return [*listed, say.plural("{n} more", "{n} more", more)] if more > 0 else listed


def _ending(tournament: Tournament, say: Words) -> str:
    assert tournament.ending is not None
    if tournament.ending == "too few" and not (tournament.starts_at or tournament.legs):
        return say("This tournament was called off, because nobody started it within a week.")
    return say(ENDINGS[tournament.ending])


def _advice(tournament: Tournament, offers: Offers, say: Words) -> str:
    if tournament.stage == "sign-up" and (closed := offers.closed_to_newcomers):
        return refusal_text(closed, say, channel_link)
    if tournament.stage == "sign-up":
        return say(
            "Everyone plays every leg, at tables of about four. The best four then play a final."
        )
    if tournament.stage == "over":
        if len(set(final_places(tournament).values())) == len(tournament.entrants):
            return ""  # The final placed everyone, so no points are shown.
        return say("The final decides its players' places. Points are from the legs before it.")
    if len(tournament.legs) < tournament.legs_wanted and offers.allows(Join()):
        return say("Late, or dropped out? Tap **Join** to play the next leg.")
    return ""


def _stage(tournament: Tournament, say: Words) -> str:
    if tournament.stage == "sign-up":
        return say.plural("{n} player signed up", "{n} players signed up", len(tournament.drawn))
    if tournament.stage == "over":
        return say("Final standings")
    if tournament.in_final:
        return say("The final")
    leg = phrase("Leg {number} of {legs}")
    if tournament.stage == "break":
        leg = phrase("After leg {number} of {legs}")
    return say(leg, number=len(tournament.legs), legs=tournament.legs_wanted)


def _news(
    tournament: Tournament, offers: Offers, stage: str, ranks: tuple[Rank, ...], say: Words
) -> list[str]:
    at = progress.deadline(tournament) or 0
    if tournament.stage == "over":
        if champion(tournament) is None:
            return [say("Nobody played the final, so there is no champion.")]
        return [f"### 🏆 {say('{name} is the champion', name=escaped(ranks[0].player.name))}"]
    if tournament.stage == "playing":
        return [dotted(f"**{stage}**", say("ends {when} at the latest", when=moment(at)))]
    if tournament.stage == "break":
        return [f"**{stage}**", _up_next(tournament, offers, moment(at), say)]
    few = say("It needs at least {fewest}.", fewest=FEWEST) if len(ranks) < FEWEST else None
    reigning = tournament.reigning and say(
        "🏆 {name} is the reigning champion.", name=escaped(tournament.reigning.name)
    )
    return [*_when(tournament, offers, say), dotted(f"**{stage}**", few), reigning or ""]


def _when(tournament: Tournament, offers: Offers, say: Words) -> list[str]:
    if tournament.check_in:
        return [
            check_in_news(tournament, say)
            if offers.allows(Join())
            else say("It begins {when}.", when=moment(tournament.check_in.until)),
            say(
                "Checked in: {here} of {all}", here=len(tournament.ready), all=len(tournament.drawn)
            ),
        ]
    if tournament.starts_at:
        begins = say("It begins {when}.", when=parts.local_time(tournament.starts_at))
        return [begins, small(say("Check-in opens 15 minutes before."))]
    missed = tournament.announcement and tournament.announcement.of == "missed"
    begins = say("It begins when a moderator taps **Start**.")
    if tournament.organiser:
        begins = say("It begins when {name} taps **Start**.", name=mention(tournament.organiser))
    return [say(MISSED), begins] if missed else [begins]


def _up_next(tournament: Tournament, offers: Offers, when: str, say: Words) -> str:
    if len(tournament.legs) < tournament.legs_wanted:
        return say("The next leg starts {when}.", when=when)
    everyone = parts.names(tournament, say)
    names = [escaped(everyone[number]) for number in finalists(tournament)]
    if len(names) < MIN_SEATS:
        too_few = say("Too few are left for a final.")
        return (
            f"{too_few} {say('Tap **Join** to come back.')}" if offers.allows(Join()) else too_few
        )
    return say("The final starts {when}, with {names}.", when=when, names=say.listing(names))


def _tables(tournament: Tournament, rooms: Mapping[str, RoomView], say: Words) -> list[str]:
    def state(heat: Heat, thread: int | None) -> str:
        room = rooms.get(heat.room)
        if heat.outcomes is not None or (room and room.ended):
            return say("finished")
        if room is None and thread == tournament.place.channel:
            return say("waiting for this channel to be free")
        if room is None:
            return say("under way")
        fewest = min(room.table.counts)
        return dotted(
            say("Round {number}", number=room.table.round_number),
            say.plural("{n} card to go", "{n} cards to go", fewest),
        )

    def sitters(heat: Heat) -> str | None:
        seated = (escaped(names[number]) for number in heat.entrants if number in tournament.drawn)
        return small(", ".join(seated)) if _names_tables(tournament) else None

    names = parts.names(tournament, say)
    heats = tournament.legs[-1] if tournament.stage == "playing" else ()
    return [
        lines(
            dotted(
                channel_link(thread) if thread else say("Table {number}", number=n),
                state(heat, thread),
            ),
            sitters(heat),
        )
        for n, (heat, thread) in enumerate(zip(heats, tournament.threads, strict=False), 1)
    ]


def _names_tables(tournament: Tournament) -> bool:
    return len(tournament.legs[-1]) <= TABLES_NAMED


def _next_week(tournament: Tournament, say: Words) -> str | None:
    if tournament.weekly is None:
        return None
    again = progress.repeats(tournament)
    return small(
        say("It comes round every week.") if again else say("The weekly series has ended.")
    )


def _buttons(tournament: Tournament, offers: Offers, say: Words) -> Row:
    join = Button(say("Join"), parts.tap(tournament, "join"), Style.PRIMARY)
    table = Button(say("Standings"), parts.tap(tournament, "standings"))
    start = Button(say("Start"), parts.tap(tournament, "start"))
    if tournament.starts_at is None:
        start = start._replace(style=Style.GO)
    return (
        *([here_button(tournament, On.OTHER, say)] if tournament.check_in else []),
        *([join] if tournament.check_in is None or not offers.closed_to_newcomers else []),
        Button(say("Leave"), parts.tap(tournament, "leave")),
        start if tournament.stage == "sign-up" else table,
        Button(say("Manage"), parts.tap(tournament, "manage")),
    )
