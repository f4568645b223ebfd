"""What the result of one table means for its tournament."""

from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import channel_link, escaped, moment
from bot.chat.screens.screen import Button, Screen, Style, lines, small
from bot.chat.screens.tournaments import parts
from bot.chat.screens.tournaments.meanings import offered
from bot.chat.screens.tournaments.pings import ENDINGS
from bot.tournaments import progress
from bot.tournaments.draw import finalists
from bot.tournaments.offers import Offers
from bot.tournaments.standings import champion, points_at, standings
from bot.tournaments.tournament import Tournament
from render.words import Words, dotted


def on_table(screen: Screen, tournament: Tournament, room_id: str, say: Words) -> Screen:
    """A finished table is not kept current, so it has only what will stay true."""
    names, scored = parts.names(tournament, say), points_at(tournament, room_id)
    best_first = sorted(scored, key=scored.__getitem__, reverse=True)
    points = ", ".join(f"{escaped(names[n])} +{round(scored[n])}" for n in best_first)
    heats = (heat for leg in tournament.legs for heat in leg if heat.room == room_id)
    no_shows = {each.played for heat in heats for each in heat.outcomes or ()} == {True, False}
    text = lines(
        say("Tournament points: {points}", points=points) if scored else _champion(tournament, say),
        small(say("Whoever did not play comes last.")) if no_shows else None,
    )
    return _extended(screen, text, room_id, On.TABLE, say)


def on_hand(
    screen: Screen, tournament: Tournament, offers: Offers, room_id: str, person: int, say: Words
) -> Screen:
    order = standings(tournament)
    number = tournament.number_of(person)
    place = next((n for n, line in enumerate(order, 1) if line.entrant == number), None)
    if number is None or place is None:
        return _extended(screen, "", room_id, On.HAND, say)
    here, total = points_at(tournament, room_id).get(number), round(order[place - 1].points)
    own = dotted(
        None if here is None else say("+{points} in this leg", points=round(here)),
        say("#{place} of {entrants} overall", place=place, entrants=len(order)),
        None if tournament.stage == "over" else say("{points} in all", points=total),
    )
    back = Button(say("Join"), parts.tap(tournament, "join"), Style.PRIMARY)
    screen = screen._replace(rows=(*screen.rows, *offered(offers, [back])))
    text = lines(f"**{own}**", _up_next(tournament, number, say))
    return _extended(screen, text, room_id, On.HAND, say)


def _up_next(tournament: Tournament, number: int, say: Words) -> str | None:
    if tournament.ending:
        return say(ENDINGS[tournament.ending])
    if tournament.ended:
        return _champion(tournament, say)
    if number not in tournament.drawn:
        return say("You have dropped out.")
    if tournament.stage == "break":
        when = moment(progress.deadline(tournament) or 0)
        if len(tournament.legs) < tournament.legs_wanted:
            return say("The next leg starts {when}.", when=when)
        if number in finalists(tournament):
            return say("You are in the final, which starts {when}.", when=when)
        return say("You are not in the final, which starts {when}.", when=when)
    for table, heat in tournament.open_heats:
        if number in heat.entrants and (thread := tournament.threads[table]):
            return say("Your table is {thread}. Tap **Hand** there.", thread=channel_link(thread))
    if tournament.in_final:
        return say("The final is under way, so you have nothing left to play.")
    tables = len(tournament.open_heats)
    return say.plural(
        "Waiting for {n} table to finish.", "Waiting for {n} tables to finish.", tables
    )


def _champion(tournament: Tournament, say: Words) -> str | None:
    if (winner := champion(tournament)) is None:
        return None
    name = escaped(parts.names(tournament, say)[winner])
    return f"**🏆 {say('{name} is the champion', name=name)}**"


def _extended(screen: Screen, text: str, room_id: str, on: On, say: Words) -> Screen:
    # A link to the board would die when that is next posted anew.
    button = Button(say("Standings"), Tap(room_id, 0, on, "standings"))
    first, *rest = screen.rows or ((),)
    return screen._replace(text=lines(screen.text, text), rows=((*first, button), *rest))
