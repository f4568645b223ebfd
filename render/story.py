"""What has happened, in sentences."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from cards.card import Card, Cards
from cards.dealing import Cut
from cards.events import (
    Called,
    Caught,
    Challenged,
    Drew,
    Event,
    Events,
    Kept,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Skipped,
    Stopped,
    Swapped,
    WentOut,
)
from cards.games import Game
from cards.view import TableView
from render.teams import side_names
from render.terms import card_name, card_text, suit_name, suit_text
from render.words import Words

CUTS_TOLD = 3


def tell(events: Events, names: Sequence[str], say: Words, *, in_words: bool = False) -> list[str]:
    """Writes a sentence for each event, and one for the cards of a rank that make one play."""
    told: list[str] = []
    play = None
    for event in events:
        if isinstance(event, Played):
            if event.after and play is not None:
                del told[play]
            play = len(told)
        if not isinstance(event, Stopped):
            told.append(of_others(event, names, say, in_words=in_words))
    return told


def headline(view: TableView, names: Sequence[str], say: Words) -> str:
    if not view.over:
        (name,) = side_names(view, view.round_winners, names, say)
        return say("{name} wins round {number}", name=name, number=view.round_number)
    if not view.winners:
        scored = view.round_number > 1 or view.out is not None
        return (
            say("Nobody wins the match") if scored else say("The match ended with no round scored")
        )
    winners = side_names(view, view.winners, names, say)
    return say.plural(
        "{names} wins the match", "{names} share the win", len(winners), names=say.listing(winners)
    )


def aim(game: Game, say: Words) -> str:
    return say("The highest total wins.") if game.winner_collects else say("The lowest total wins.")


def tell_cut(
    cut: Cut, leader: int, names: Sequence[str], say: Words, *, in_words: bool = False
) -> list[str]:
    name = card_teller(in_words)
    cuts = [
        ", ".join(f"{names[seat]} {name(card, say)}" for seat, card in cards.items())
        for cards in cut
    ]
    told = [say("The cut: {cards}", cards=cards) for cards in cuts[:1]]
    told += [say("A tie, so again: {cards}", cards=cards) for cards in cuts[1:]]
    return [*told[-CUTS_TOLD:], say("{name} leads", name=names[leader])]


def card_teller(in_words: bool) -> Callable[[Card, Words], str]:
    return card_name if in_words else card_text


def twins(cards: Cards) -> Mapping[Card, int]:
    """How many there are of each of some sorted cards."""
    return {card: len(list(run)) for card, run in groupby(cards)}


def counted(card: str, count: int) -> str:
    return card if count == 1 else f"{card} ×{count}"


def cards_text(cards: Cards, say: Words, *, in_words: bool = False) -> str:
    name = card_teller(in_words)
    return ", ".join(counted(name(card, say), count) for card, count in twins(cards).items())


def _played(event: Played, say: Words, in_words: bool) -> dict[str, str]:
    suit = (suit_name if in_words else suit_text)(event.named, say) if event.named else ""
    name = card_teller(in_words)
    if not event.after:
        return {"card": name(event.card, say), "suit": suit}
    return {
        "card": say.listing([name(card, say) for card in (*event.after, event.card)]),
        "suit": suit,
    }


def of_others(event: Event, names: Sequence[str], say: Words, *, in_words: bool) -> str:
    match event:
        case Played(seat, jumped=True):
            return say(
                "{name} jumped in with {card}", name=names[seat], **_played(event, say, in_words)
            )
        case Swapped(seat, other):
            return say("{name} swapped hands with {other}", name=names[seat], other=names[other])
        case Passed():
            return say("Every hand was passed along")
        case Challenged(seat, player, True):
            return say(
                "{name} challenged {other}, who was bluffing", name=names[seat], other=names[player]
            )
        case Challenged(seat, player):
            return say(
                "{name} challenged {other}, who was not bluffing",
                name=names[seat],
                other=names[player],
            )
        case Played(seat, _, None):
            return say("{name} played {card}", name=names[seat], **_played(event, say, in_words))
        case Played(seat):
            play = _played(event, say, in_words)
            return say("{name} played {card} and named {suit}", name=names[seat], **play)
        case Drew(seat, 0):
            return say("{name} had nothing to draw", name=names[seat])
        case Drew(seat, count):
            return say.plural(
                "{name} drew a card", "{name} drew {n} cards", count, name=names[seat]
            )
        case Kept(seat):
            return say("{name} kept the card", name=names[seat])
        case Stopped():
            return ""  # The play's own sentence has every card.
        case Skipped(seat):
            return say("{name} missed a turn", name=names[seat])
        case Reversed():
            return say("The direction changed")
        case Reshuffled():
            return say("The pile was reshuffled")
        case Called(seat):
            return say("{name} called", name=names[seat])
        case Caught(seat, by):
            return say("{catcher} caught {name}", catcher=names[by], name=names[seat])
        case WentOut(seat):
            return say("{name} went out", name=names[seat])


def of_you(
    event: Event, you: int, cards: Cards, names: Sequence[str], say: Words, *, in_words: bool
) -> str | None:
    """Tells a player of their own move. `render.effects` tells what befalls them."""
    if isinstance(event, Played) and event.over == you:
        play = _played(event, say, in_words)
        return say("{name} jumped in on your turn with {card}", name=names[event.seat], **play)
    if getattr(event, "seat", None) != you:
        return None
    match event:
        case Played(jumped=True):
            return say("You jumped in with {card}", **_played(event, say, in_words))
        case Played(_, _, None):
            return say("You played {card}", **_played(event, say, in_words))
        case Played():
            return say("You played {card} and named {suit}", **_played(event, say, in_words))
        case Drew(_, 0):
            return say("You had nothing to draw")
        case Drew() if cards:
            return say("You drew {cards}", cards=cards_text(cards, say, in_words=in_words))
        case Drew(_, count):
            return say.plural("You drew a card", "You drew {n} cards", count)
        case Kept():
            return say("You kept the card")
        case Called():
            return say("You called")
        case WentOut():
            return say("You went out")
    return None


def of_stand_in(event: Event, names: Sequence[str], say: Words, *, in_words: bool) -> str:
    """Tells of a move that the house made for a person."""
    match event:
        case Played(seat):
            card = card_and_suit(event, say, in_words)
            return say("The house played {card} for {name}", card=card, name=names[seat])
        case Drew(seat):
            return say("The house drew for {name}", name=names[seat])
        case Kept(seat):
            return say("The house kept the card for {name}", name=names[seat])
    return of_others(event, names, say, in_words=in_words)


def for_you(
    event: Event, you: int, cards: Cards, names: Sequence[str], say: Words, *, in_words: bool
) -> str | None:
    """Tells a person of a move that the house made for them."""
    match event:
        case Played(seat) if seat == you:
            return say("The house played {card} for you", card=card_and_suit(event, say, in_words))
        case Drew(seat) if seat == you and cards:
            drawn = cards_text(cards, say, in_words=in_words)
            return say("The house drew {cards} for you", cards=drawn)
        case Drew(seat) if seat == you:
            return say("The house drew for you")
        case Kept(seat) if seat == you:
            return say("The house kept the card for you")
        case Called(seat) if seat == you:
            return say("The house called for you")
    return None


def card_and_suit(event: Played, say: Words, in_words: bool) -> str:
    card, suit = _played(event, say, in_words).values()
    return f"{card} ({suit})" if suit else card
