"""A tournament's one public message, from sign-up to podium, and its private answers."""

from collections.abc import Mapping

from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import channel_link, escaped, moment
from bot.chat.screens.screen import (
    GOLD,
    Button,
    PersonMenu,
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
from bot.tournaments.standings import champion, standings
from bot.tournaments.tournament import FEWEST, Heat, Tournament
from render import pictures
from render.house_rules import house_rules_text
from render.players import Player, Rank
from render.seats import told_apart
from render.terms import length_text, title
from render.words import Words, dotted, phrase

WITH_AVATARS = 16
LISTED = 10

_ENDINGS = {
    "cancelled": phrase("This tournament was cancelled."),
    "too few": phrase("This tournament was called off, with too few players."),
    "no threads": phrase("This tournament was called off, because I cannot open threads here."),
}


def board(
    tournament: Tournament, rooms: Mapping[str, RoomView], say: Words, avatars: Avatars
) -> Screen:
    """`rooms` has those of its tables that have been dealt."""
    game = tournament.options.rules.game
    heading = f"## {say('{game} tournament', game=title(game))}"
    if tournament.ending:
        return Screen(lines(heading, say(_ENDINGS[tournament.ending]), _next_week(tournament, say)))
    ranks, stage = _ranks(tournament, avatars), _stage(tournament, say)
    winner = champion(tournament)
    draw = pictures.draw_standings if winner is None else pictures.draw_podium
    listed = [_rank_line(rank) for rank in ranks[:LISTED]]
    if tournament.stage == "sign-up":
        listed = [", ".join(escaped(rank.player.name) for rank in ranks[: 2 * LISTED])]
    more = len(ranks) - (2 * LISTED if tournament.stage == "sign-up" else LISTED)
    text = lines(
        heading,
        *_news(tournament, stage, ranks, say),
        *_tables(tournament, rooms, say),
        *listed,
        say.plural("{n} more", "{n} more", more) if more > 0 else None,
        small(_format(tournament, say)),
        _next_week(tournament, say),
    )
    alt = ". ".join([stage, *(dotted(rank.player.name, rank.score) for rank in ranks[:LISTED])])
    picture = Picture.of(alt, draw, game, stage, ranks, say)
    return Screen(text, (_buttons(tournament, say),), picture, GOLD)


def all_standings(tournament: Tournament, reader: int, say: Words) -> Screen:
    """The reader's own line comes first, since a long list may be cut short."""
    ranks = _ranks(tournament, lambda address: None)
    order = [line.entrant for line in standings(tournament)]
    own = [rank for n, rank in zip(order, ranks, strict=True) if n == tournament.number_of(reader)]
    ties = say("Level points go by tables won, then the latest leg, then who signed up first.")
    listed = (_rank_line(rank) for rank in ranks)
    return Screen(lines(*(f"**{_rank_line(rank)}**" for rank in own), small(ties), *listed))


def entered(tournament: Tournament, person: int, say: Words) -> str:
    if tournament.stage == "sign-up":
        return say("You are in. I will ping you at your table when it begins.")
    if (heat := tournament.heat_of(person)) and (thread := tournament.threads[heat[0]]):
        return say("Your table is {thread}. Tap **Hand** there.", thread=channel_link(thread))
    return say("You are in from the next leg. I will ping you at your table.")


def controls(tournament: Tournament, say: Words) -> Screen:
    remove = PersonMenu(say("Remove a player"), _tap(tournament, "remove"))
    cancel = Button(say("Cancel the tournament"), _tap(tournament, "cancel"), Style.DANGER)
    weekly = say("Cancelling also stops the weeks after it.") if tournament.weekly else None
    return Screen(lines(say("Neither of these can be undone."), weekly), ((remove,), (cancel,)))


def thread_name(tournament: Tournament, table: int, say: Words) -> str:
    """It ends with a mark that tells it from other tournaments' threads."""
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
        score = str(round(line.points)) if tournament.legs else ""
        ranks.append(Rank(place, Player(names[who.id], who.username, avatar), score))
    return tuple(ranks)


def _rank_line(rank: Rank) -> str:
    return dotted(f"#{rank.place} {escaped(rank.player.name)}", rank.score)


def _stage(tournament: Tournament, say: Words) -> str:
    if tournament.stage == "sign-up":
        return say.plural("{n} player signed up", "{n} players signed up", len(tournament.drawn))
    if tournament.stage == "over":
        return say("Final standings")
    if tournament.in_final:
        return say("The final")
    return say("Leg {number} of {legs}", number=len(tournament.legs), legs=tournament.legs_wanted)


def _news(tournament: Tournament, stage: str, ranks: tuple[Rank, ...], say: Words) -> list[str]:
    at = progress.deadline(tournament) or 0
    if tournament.stage == "over":
        if champion(tournament) is None:
            return [say("Nobody played the final, so there is no champion.")]
        return [f"### 🏆 {say('{name} is the champion', name=escaped(ranks[0].player.name))}"]
    if tournament.stage == "playing":
        return [dotted(f"**{stage}**", say("tables stop {when} at the latest", when=moment(at)))]
    if tournament.stage == "break":
        last = len(tournament.legs) == tournament.legs_wanted
        news = phrase("The final starts {when}.") if last else phrase("The next leg starts {when}.")
        return [f"**{stage}**", say(news, when=moment(at))]
    if tournament.starts_at:
        begins = say("It begins {when}.", when=f"<t:{int(at)}:F> ({moment(at)})")
    else:
        begins = say("It begins when its organiser taps **Start**.")
    few = say("It needs at least {fewest}.", fewest=FEWEST) if len(ranks) < FEWEST else None
    return [begins, dotted(f"**{stage}**", few)]


def _tables(tournament: Tournament, rooms: Mapping[str, RoomView], say: Words) -> list[str]:
    def state(heat: Heat) -> str:
        room = rooms.get(heat.room)
        if heat.outcomes is not None or (room and room.ended):
            return say("finished")
        if room is None:
            return say("being dealt")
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
