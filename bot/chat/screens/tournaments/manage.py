"""The organiser's private controls."""

from bot.chat.screens.buttons import roomless
from bot.chat.screens.questions import are_you_sure, for_good
from bot.chat.screens.rule_pickers import rule_choices, value_pickers
from bot.chat.screens.screen import (
    Button,
    Choice,
    Control,
    PersonPicker,
    Picker,
    Question,
    Screen,
    Style,
    lines,
    small,
)
from bot.chat.screens.tournaments import parts
from bot.rooms.server import Server
from bot.tournaments.scheduling import is_off_its_week
from bot.tournaments.tournament import LEGS, Tournament
from bot.typed.times.starts import MAX_TYPED
from cards.length import Length
from cards.rules.teams import TEAMS
from render.terms import length_label
from render.words import Words, phrase

LENGTHS = tuple(map(Length.parse, ("rounds 1", "rounds 2", "rounds 3", "race 100", "race 300")))
_FOR_GOOD = phrase("A removed player cannot join again, and a cancelled tournament cannot resume.")


def controls(tournament: Tournament, server: Server, say: Words, notice: str = "") -> Screen:
    remove = PersonPicker(say("Remove a player"), parts.tap(tournament, "remove"))
    cancel = Button(say("Cancel the tournament"), parts.tap(tournament, "ask-cancel"), Style.DANGER)
    at = tournament.starts_at if tournament.stage == "sign-up" else None
    begins = say("It begins {when}.", when=parts.local_time(at)) if at else None
    rows: list[tuple[Control, ...]] = [(remove,), (cancel,)]
    if tournament.stage == "sign-up":
        pickers = _format_pickers(tournament, server, say)
        rows = [_time_buttons(tournament, say), *((each,) for each in pickers), *rows]
    text = lines(f"### {say('Manage')}", notice or begins, small(say(_FOR_GOOD)))
    return Screen(text, tuple(rows))


def new_start(tournament: Tournament, say: Words) -> Question:
    example = say("Friday 20:00, or in 10 minutes")
    return Question(say("Move the start"), example, parts.tap(tournament, "moved"), MAX_TYPED)


def before_cancelling(tournament: Tournament, say: Words) -> Screen:
    weekly = say("Cancelling also stops the weeks after it.") if tournament.weekly else None
    yes = Button(say("Yes, cancel it"), parts.tap(tournament, "cancel"))
    question = lines(say("Cancel this tournament?"), weekly)
    return for_good(question, yes, parts.tap(tournament, "controls"), say)


def before_starting(tournament: Tournament, say: Words) -> Screen:
    """People who signed up for a later time may be nowhere near."""
    assert tournament.starts_at is not None
    who = say("Everyone signed up is dealt in, and whoever is not there drops out.")
    if tournament.check_in:
        who = say("Only those who have checked in are dealt in.")
    when = parts.local_time(tournament.starts_at)
    text = lines(say("It is scheduled for {when}. Start it now?", when=when), who)
    yes = Button(say("Start now"), parts.tap(tournament, "start", int(tournament.starts_at)))
    return are_you_sure(text, yes, Button(say("Back"), roomless("never-mind")))


def _time_buttons(tournament: Tournament, say: Words) -> tuple[Button, ...]:
    move = Button(say("Move the start"), parts.tap(tournament, "move"))
    skip = Button(say("Skip a week"), parts.tap(tournament, "skip", int(tournament.starts_at or 0)))
    keep = Button(say("Every week at this time"), parts.tap(tournament, "every-week"))
    if is_off_its_week(tournament):
        return move, skip, keep
    return (move, skip) if tournament.weekly else (move,)


def _format_pickers(tournament: Tournament, server: Server, say: Words) -> list[Picker]:
    """What moderators have locked is not offered."""
    length, rules = tournament.options.length, tournament.options.rules
    legs = tuple(
        Choice(
            say.plural("{n} leg and a final", "{n} legs and a final", n),
            str(n),
            n == tournament.legs_wanted,
        )
        for n in LEGS
    )
    pickers = [Picker(say("Legs"), parts.tap(tournament, "legs"), legs)]
    if not server.match(rules.game).locked:
        offered = dict.fromkeys((*LENGTHS, length))
        lengths = tuple(
            Choice(length_label(each, say), str(each), each == length) for each in offered
        )
        pickers.append(Picker(say("Match length"), parts.tap(tournament, "length"), lengths))
    if not server.rules(rules.game).locked:
        ticks = tuple(each for each in rule_choices(rules, say) if each.value != TEAMS.name)
        pickers.append(
            Picker(say("House rules"), parts.tap(tournament, "rules"), ticks, any_number=True)
        )
        for rule, (prompt, choices) in value_pickers(rules, say).items():
            pickers.append(Picker(prompt, parts.tap(tournament, "rule", rule), choices))
    return pickers
