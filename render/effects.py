"""What a card, a catch or a challenge did, in one sentence with its cause."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.card import Cards
from cards.events import Caught, Challenged, Drew, Event, Passed, Played, Reversed, Skipped, Swapped
from render.story import card_and_suit, card_teller, counted, twins
from render.words import Words, phrase

MOST_NAMED = 4
"""In print, a larger draw is only counted, since its cards would take several lines."""

Effect = Drew | Skipped | Reversed | Swapped | Passed


class Cause(NamedTuple):
    play: Played
    """The card on top at the time."""
    player: str
    """The name that its player had."""
    dispute: Caught | Challenged | None = None
    stacked: bool = False
    """Whether the card was the last of a stack."""


class _Voices(NamedTuple):
    """One sentence for onlookers, one for whoever did it, and one for whom it befell."""

    others: str
    doer: str
    victim: str = ""


_DRAW = _Voices(
    phrase("{name}'s {card} made {other} draw {cards}"),
    phrase("Your {card} made {other} draw {cards}"),
    phrase("{name}'s {card} made you draw {cards}"),
)
_STACK = _Voices(
    phrase("{name}'s {card} topped a stack, so {other} drew {cards}"),
    phrase("Your {card} topped a stack, so {other} drew {cards}"),
    phrase("{name}'s {card} topped a stack, so you drew {cards}"),
)
_SKIP = _Voices(
    phrase("{name}'s {card} made {other} miss a turn"),
    phrase("Your {card} made {other} miss a turn"),
    phrase("{name}'s {card} made you miss a turn"),
)
_REVERSE = _Voices(
    phrase("{name}'s {card} changed the direction"), phrase("Your {card} changed the direction")
)
_SWAP = _Voices(
    phrase("{name}'s {card} swapped hands with {other}"),
    phrase("Your {card} swapped hands with {other}"),
    phrase("{name}'s {card} swapped hands with you"),
)
_PASS = _Voices(
    phrase("{name}'s {card} passed every hand along"),
    phrase("Your {card} passed every hand along, and you got {other}'s"),
    phrase("{name}'s {card} passed every hand along, and you got {other}'s"),
)
_CATCH = _Voices(
    phrase("{name} caught {other}, who drew {cards}"),
    phrase("You caught {other}, who drew {cards}"),
    phrase("{name} caught you, so you drew {cards}"),
)
_BLUFF = _Voices(
    phrase("{name} challenged {other}'s {card}: a bluff, so {other} drew {cards}"),
    phrase("You challenged {other}'s {card}: a bluff, so {other} drew {cards}"),
    phrase("{name} challenged your {card}: a bluff, so you drew {cards}"),
)
_NO_BLUFF = _Voices(
    phrase("{other} challenged {name}'s {card}: no bluff, so {other} drew {cards}"),
    phrase("{other} challenged your {card}: no bluff, so {other} drew {cards}"),
    phrase("You challenged {name}'s {card}: no bluff, so you drew {cards}"),
)


def is_effect(event: object) -> bool:
    return isinstance(event, Effect) and not (isinstance(event, Drew) and event.why == "turn")


def parties(effect: Event, cause: Cause, you: int | None) -> tuple[int, int | None]:
    """Returns who did it, and whom it befell. Passing the hands befalls whoever reads of it."""
    victim: int | None = getattr(effect, "other", getattr(effect, "seat", None))
    match cause.dispute:
        case Caught(by=doer) | Challenged(seat=doer, bluff=True):
            return doer, victim
    return cause.play.seat, you if isinstance(effect, Passed) and you not in effect.out else victim


def tell(
    effect: Event,
    cause: Cause,
    names: Sequence[str],
    say: Words,
    *,
    in_words: bool,
    you: int | None = None,
    received: Cards = (),
) -> str:
    """`received` is what `you` drew, if that is known."""
    voices, (doer, victim) = _voices(effect, cause), parties(effect, cause, you)
    sentence = voices.others if you is None else {victim: voices.victim, doer: voices.doer}.get(you)
    if isinstance(effect, Passed) and you is not None:
        victim = effect.giver(you, len(names))
    card = card_teller(in_words)
    named = () if len(received) > MOST_NAMED and not in_words else received
    drawn = [counted(card(each, say), copies) for each, copies in twins(named).items()]
    count = effect.count if isinstance(effect, Drew) else 0
    return say(
        sentence or voices.others,
        name=cause.player if doer == cause.play.seat else names[doer],
        other="" if victim is None else names[victim],
        card=card_and_suit(cause.play, say, in_words),
        cards=say.listing(drawn) or say.plural("a card", "{n} cards", count),
    )


def tell_sum(blows: Sequence[tuple[Event, Cause]], say: Words, *, in_words: bool) -> str:
    """Tells a player of several draws, or of several missed turns, in one sentence."""
    card = card_teller(in_words)
    played = Counter(cause.play.card for _, cause in blows)
    cards = say.listing([counted(card(each, say), copies) for each, copies in played.items()])
    names = say.listing(list(dict.fromkeys(cause.player for _, cause in blows)))
    if isinstance(blows[0][0], Skipped):
        return say.plural(
            "You missed {n} turn, for {cards} from {names}",
            "You missed {n} turns, for {cards} from {names}",
            len(blows),
            cards=cards,
            names=names,
        )
    return say.plural(
        "You drew {n} card, for {cards} from {names}",
        "You drew {n} cards, for {cards} from {names}",
        sum(effect.count for effect, _ in blows if isinstance(effect, Drew)),
        cards=cards,
        names=names,
    )


def _voices(effect: Event, cause: Cause) -> _Voices:
    match cause.dispute:
        case Caught():
            return _CATCH
        case Challenged(bluff=bluff):
            return _BLUFF if bluff else _NO_BLUFF
    if cause.stacked:
        return _STACK
    return {Skipped: _SKIP, Reversed: _REVERSE, Swapped: _SWAP, Passed: _PASS}.get(
        type(effect), _DRAW
    )
