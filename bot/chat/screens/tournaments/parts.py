"""Words and buttons that a tournament's screens share."""

from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import moment
from bot.rooms.seat import told_apart
from bot.tournaments.tournament import Tournament
from render.house_rules import house_rules_text
from render.terms import length_text, title
from render.words import Words, dotted


def tap(tournament: Tournament, action: str, detail: object = "", on: On = On.OTHER) -> Tap:
    """A public message whose buttons are on `On.OTHER` is taken for a copy of the board."""
    return Tap(tournament.id, 0, on, f"tournament-{action}", str(detail))


def names(tournament: Tournament, say: Words) -> list[str]:
    """Returns each entrant's name, unescaped."""
    known, nobody = told_apart(tournament.people), say("Former player")
    return [known[each.who.id] if each.who else nobody for each in tournament.entrants]


def local_time(at: float) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{int(at)}:F> ({moment(at)})"


def format_text(tournament: Tournament, say: Words) -> str:
    options = tournament.options
    return dotted(
        say.plural("{n} leg and a final", "{n} legs and a final", tournament.legs_wanted),
        length_text(options.length, say),
        house_rules_text(options.rules, say) if options.rules.house_rules else None,
    )


def overruled(tournament: Tournament, say: Words) -> str | None:
    """Tells entrants that the format is not the one that they signed up for."""
    if tournament.chosen is None or tournament.stage != "sign-up":
        return None
    own = format_text(tournament._replace(options=tournament.chosen), say)
    return say("A moderators' lock has changed the format, which was: {format}", format=own)


def thread_name(tournament: Tournament, table: int, say: Words) -> str:
    """The name ends with a mark that tells it from other tournaments' threads."""
    game = title(tournament.options.rules.game)
    return dotted(game, say("Table {number}", number=table + 1), thread_mark(tournament, table))


def thread_mark(tournament: Tournament, table: int) -> str:
    return f"{tournament.id[:4]}-{table + 1}"
