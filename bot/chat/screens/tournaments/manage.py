"""The organiser's private controls."""

from bot.chat.screens.buttons import roomless
from bot.chat.screens.questions import are_you_sure, for_good
from bot.chat.screens.rule_pickers import rule_choices, value_pickers
from bot.chat.screens.screen import (
    MAX_CHOICES,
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
from bot.chat.screens.tournaments.meanings import offered
from bot.tournaments.offers import Offers
from bot.tournaments.scheduling import is_off_its_week
from bot.tournaments.tournament import LEGS, Tournament
from bot.typed.times.starts import MAX_TYPED
from cards.length import Length
from render.terms import length_label
from render.words import Words, phrase

LENGTHS = tuple(map(Length.parse, ("rounds 1", "rounds 2", "rounds 3", "race 100", "race 300")))
_FOR_GOOD = phrase("A removed player cannot join again, and a cancelled tournament cannot resume.")


def controls(tournament: Tournament, offers: Offers, say: Words, notice: str = "") -> Screen:
    cancel = Button(say("Cancel the tournament"), parts.tap(tournament, "ask-cancel"), Style.DANGER)
    at = tournament.starts_at if tournament.stage == "sign-up" else None
    begins = say("It begins {when}.", when=parts.local_time(at)) if at else None
    rows: list[tuple[Control, ...]] = [(_removing(tournament, say),), (cancel,)]
    if tournament.stage == "sign-up":
        pickers = _format_pickers(tournament, say)
        rows = [_time_buttons(tournament, say), *((each,) for each in pickers), *rows]
    text = lines(f"### {say('Manage')}", notice or begins, small(say(_FOR_GOOD)))
    return Screen(text, offered(offers, *rows))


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


def _removing(tournament: Tournament, say: Words) -> Control:
    """Discord lists the server's members instead, if the entrants are too many for one picker."""
    prompt, tap, names = (
        say("Remove a player"),
        parts.tap(tournament, "remove"),
        parts.names(tournament, say),
    )
    entrants = tuple(
        Choice(name, str(who.id))
        for name, (who, status, _) in zip(names, tournament.entrants, strict=True)
        if who and status != "removed"
    )
    return (
        PersonPicker(prompt, tap) if len(entrants) > MAX_CHOICES else Picker(prompt, tap, entrants)
    )


def _time_buttons(tournament: Tournament, say: Words) -> tuple[Button, ...]:
    move = Button(say("Move the start"), parts.tap(tournament, "move"))
    skip = Button(say("Skip a week"), parts.tap(tournament, "skip", int(tournament.starts_at or 0)))
    keep = Button(say("Every week at this time"), parts.tap(tournament, "every-week"))
    if is_off_its_week(tournament):
        return move, skip, keep
    return (move, skip) if tournament.weekly else (move,)


def _format_pickers(tournament: Tournament, say: Words) -> list[Picker]:
    length, rules = tournament.options.length, tournament.options.rules
    legs = tuple(
        Choice(
            say.plural("{n} leg and a final", "{n} legs and a final", n),
            str(n),
            n == tournament.legs_wanted,
        )
        for n in LEGS
    )
    lengths = tuple(
        Choice(length_label(each, say), str(each), each == length)
        for each in dict.fromkeys((*LENGTHS, length))
    )
    ticks = rule_choices(rules, say)
    return [
        Picker(say("Legs"), parts.tap(tournament, "legs"), legs),
        Picker(say("Match length"), parts.tap(tournament, "length"), lengths),
        Picker(say("House rules"), parts.tap(tournament, "rules"), ticks, any_number=True),
        *(
            Picker(prompt, parts.tap(tournament, "rule", rule), choices)
            for rule, (prompt, choices) in value_pickers(rules, say).items()
        ),
    ]
