"""A tournament's one public message, from sign-up to podium, and its private answers."""

from collections.abc import Mapping

from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import channel_link, escaped, mention, moment
from bot.chat.screens.screen import (
    GOLD,
    Button,
    PersonPicker,
    Picture,
    Row,
    Screen,
    Style,
    lines,
    small,
)
from bot.chat.screens.table import Avatars
from bot.rooms.view import RoomView
from bot.tournaments import progress
from bot.tournaments.draw import TABLE
from bot.tournaments.standings import champion, standings
from bot.tournaments.tournament import FEWEST, Heat, Tournament
from cards.games import MIN_SEATS
from render import pictures
from render.house_rules import house_rules_text
from render.players import Player, Rank
from render.seats import told_apart
from render.terms import length_text, title
from render.words import Words, dotted, phrase

WITH_AVATARS = 16
LISTED = 10
PODIUM = 3

_ENDINGS = {
    "cancelled": phrase("This tournament was cancelled."),
    "too few": phrase("This tournament was called off, with too few players."),
    "no threads": phrase("This tournament was called off, because I cannot open threads here."),
}


def board(
    tournament: Tournament, rooms: Mapping[str, RoomView], say: Words, avatars: Avatars
) -> Screen:
    """`rooms` holds those of the tournament's tables that have been dealt."""
    game = tournament.options.rules.game
    heading = f"## {say('{game} tournament', game=title(game))}"
    if tournament.ending:
        return Screen(lines(heading, _ending(tournament, say), _next_week(tournament, say)))
    ranks, stage = _ranks(tournament, avatars), _stage(tournament, say)
    winner = champion(tournament)
    draw = pictures.draw_standings if winner is None else pictures.draw_podium
    text = lines(
        heading,
        *_news(tournament, stage, ranks, say),
        *_tables(tournament, rooms, say),
        *_listed(tournament, ranks, say),
        small(_advice(tournament, say)),
        small(_format(tournament, say)),
        _next_week(tournament, say),
    )
    alt = ". ".join([stage, *(dotted(rank.player.name, rank.score) for rank in ranks[:LISTED])])
    if winner is not None:
        # The final decides the podium, so points from the legs would seem to contradict it.
        ranks = tuple(rank._replace(score="") if rank.place <= PODIUM else rank for rank in ranks)
    caption = say("Tournament sign-up") if tournament.stage == "sign-up" else stage
    picture = Picture.of(alt, draw, game, caption, ranks, say)
    return Screen(text, (_buttons(tournament, say),), picture, GOLD)


def all_standings(tournament: Tournament, reader: int, say: Words) -> Screen:
    """The reader's own line comes first, since a long list may be cut short."""
    ranks = _ranks(tournament, lambda address: None)
    listed = _rank_lines(tournament, ranks, say)
    own = listed.get(tournament.number_of(reader))
    scoring = say(
        "First place at a table scores 100 and last place 0. Equal points go by tables won, "
        "then by the latest leg, then by who signed up first."
    )
    return Screen(lines(own and f"**{own}**", small(scoring), *listed.values()))


def entered(tournament: Tournament, thread: int | None, say: Words) -> str:
    """Tells a new entrant what comes next. `thread` is their table's, if they have a seat now."""
    if tournament.stage == "sign-up":
        return say("You are in. I will ping you at your table when it begins.")
    if thread:
        return say("Your table is {thread}. Tap **Hand** there.", thread=channel_link(thread))
    if tournament.in_final:
        return say("The final is under way, so you have nothing left to play.")
    if len(tournament.legs) == tournament.legs_wanted:
        return say("You are in. Only the final is left: I will ping you if you reach it.")
    return say("You are in from the next leg. I will ping you at your table.")


def controls(tournament: Tournament, say: Words) -> Screen:
    remove = PersonPicker(say("Remove a player"), _tap(tournament, "remove"))
    cancel = Button(say("Cancel the tournament"), _tap(tournament, "cancel"), Style.DANGER)
    weekly = say("Cancelling also stops the weeks after it.") if tournament.weekly else None
    warning = say("A removed player cannot join again, and a cancelled tournament cannot resume.")
    return Screen(lines(warning, weekly), ((remove,), (cancel,)))


def thread_name(tournament: Tournament, table: int, say: Words) -> str:
    """The name ends with a mark that tells it from other tournaments' threads."""
    game = title(tournament.options.rules.game)
    return dotted(game, say("Table {number}", number=table + 1), thread_mark(tournament, table))


def thread_mark(tournament: Tournament, table: int) -> str:
    return f"{tournament.id[:4]}-{table + 1}"


def _ranks(tournament: Tournament, avatars: Avatars) -> tuple[Rank, ...]:
    names = told_apart(each.who for each in tournament.entrants if each.who)
    ranks = []
    for place, line in enumerate(standings(tournament), 1):
        who = tournament.entrants[line.entrant].who
        assert who is not None, "someone who is forgotten is also removed"
        avatar = avatars(who.avatar) if place <= WITH_AVATARS else None
        score = str(round(line.points)) if _scored(tournament) else ""
        ranks.append(Rank(place, Player(names[who.id], who.username, avatar), score))
    return tuple(ranks)


def _scored(tournament: Tournament) -> bool:
    """Until a table has finished, nobody is ahead of anybody."""
    return any(heat.outcomes for leg in tournament.legs for heat in leg)


def _rank_lines(
    tournament: Tournament, ranks: tuple[Rank, ...], say: Words
) -> dict[int | None, str]:
    """Maps each entrant to their line, best first."""
    drawn = tournament.drawn
    return {
        line.entrant: dotted(
            f"#{rank.place} {escaped(rank.player.name)}",
            rank.score,
            None if line.entrant in drawn or tournament.ended else say("dropped out"),
        )
        for line, rank in zip(standings(tournament), ranks, strict=True)
    }


def _listed(tournament: Tournament, ranks: tuple[Rank, ...], say: Words) -> list[str]:
    if _scored(tournament):
        listed = list(_rank_lines(tournament, ranks, say).values())[:LISTED]
        more = len(ranks) - LISTED
    else:
        listed = [", ".join(escaped(rank.player.name) for rank in ranks[: 2 * LISTED])]
        more = len(ranks) - 2 * LISTED
    return [*listed, say.plural("{n} more", "{n} more", more)] if more > 0 else listed


def _ending(tournament: Tournament, say: Words) -> str:
    assert tournament.ending is not None
    if tournament.ending == "too few" and not (tournament.starts_at or tournament.legs):
        return say("This tournament was called off, because nobody started it within a week.")
    return say(_ENDINGS[tournament.ending])


def _advice(tournament: Tournament, say: Words) -> str:
    if tournament.stage == "sign-up":
        return say(
            "Everyone plays every leg, at tables of about four. The best four then play a final."
        )
    if tournament.stage == "over":
        return say("The final decides its players' places. Points are from the legs before it.")
    if len(tournament.legs) < tournament.legs_wanted:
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


def _news(tournament: Tournament, stage: str, ranks: tuple[Rank, ...], say: Words) -> list[str]:
    at = progress.deadline(tournament) or 0
    if tournament.stage == "over":
        if champion(tournament) is None:
            return [say("Nobody played the final, so there is no champion.")]
        return [f"### 🏆 {say('{name} is the champion', name=escaped(ranks[0].player.name))}"]
    if tournament.stage == "playing":
        return [dotted(f"**{stage}**", say("ends {when} at the latest", when=moment(at)))]
    if tournament.stage == "break":
        return [f"**{stage}**", _up_next(tournament, ranks, moment(at), say)]
    if tournament.starts_at:
        begins = say("It begins {when}.", when=f"<t:{int(at)}:F> ({moment(at)})")
    elif tournament.organiser:
        begins = say("It begins when {name} taps **Start**.", name=mention(tournament.organiser))
    else:
        begins = say("It begins when a moderator taps **Start**.")
    few = say("It needs at least {fewest}.", fewest=FEWEST) if len(ranks) < FEWEST else None
    return [begins, dotted(f"**{stage}**", few)]


def _up_next(tournament: Tournament, ranks: tuple[Rank, ...], when: str, say: Words) -> str:
    if len(tournament.legs) < tournament.legs_wanted:
        return say("The next leg starts {when}.", when=when)
    order = zip(standings(tournament), ranks, strict=True)
    names = [escaped(rank.player.name) for line, rank in order if line.entrant in tournament.drawn]
    if len(names) < MIN_SEATS:
        return say("Too few are left for a final. Tap **Join** to come back.")
    return say(
        "The final starts {when}, with {names}.", when=when, names=say.listing(names[:TABLE])
    )


def _tables(tournament: Tournament, rooms: Mapping[str, RoomView], say: Words) -> list[str]:
    def state(heat: Heat) -> str:
        room = rooms.get(heat.room)
        if heat.outcomes is not None or (room and room.ended):
            return say("finished")
        if room is None:
            return say("under way")
        fewest = min(room.table.counts)
        return dotted(
            say("Round {number}", number=room.table.round_number),
            say.plural("{n} card to go", "{n} cards to go", fewest),
        )

    heats = tournament.legs[-1] if tournament.stage == "playing" else ()
    return [
        dotted(channel_link(thread) if thread else say("Table {number}", number=n), state(heat))
        for n, (heat, thread) in enumerate(zip(heats, tournament.threads, strict=False), 1)
    ]


def _format(tournament: Tournament, say: Words) -> str:
    options = tournament.options
    return dotted(
        say.plural("{n} leg and a final", "{n} legs and a final", tournament.legs_wanted),
        length_text(options.length, say),
        house_rules_text(options.rules, say) if options.rules.house_rules else None,
    )


def _next_week(tournament: Tournament, say: Words) -> str | None:
    if tournament.weekly is None:
        return None
    again = progress.repeats(tournament)
    return small(
        say("It comes round every week.") if again else say("The weekly series has ended.")
    )


def _buttons(tournament: Tournament, say: Words) -> Row:
    table = Button(say("Standings"), _tap(tournament, "standings"))
    if tournament.ended:
        return (table,)
    start = Button(say("Start"), _tap(tournament, "start"), Style.GO)
    return (
        Button(say("Join"), _tap(tournament, "join"), Style.PRIMARY),
        Button(say("Leave"), _tap(tournament, "leave")),
        start if tournament.stage == "sign-up" else table,
        Button(say("Manage"), _tap(tournament, "manage")),
    )


def _tap(tournament: Tournament, action: str) -> Tap:
    return Tap(tournament.id, 0, On.OTHER, f"tournament-{action}")
