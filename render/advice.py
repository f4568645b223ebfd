"""The coach's advice and reviews, in sentences."""

from collections.abc import Callable, Sequence
from functools import reduce

from cards.coach import Advice, Calls, Lesson, Motive, Reason, Review
from cards.coach.accuracy import FEWEST_CHOICES
from cards.games import OCHO, Game
from cards.moves import Move
from cards.play import CALL_AT
from cards.view import SeatView
from render.story import card_teller
from render.terms import TERMS, suit_name
from render.words import Words, dotted, phrase

_REASONS = {
    Motive.ONLY_MOVE: phrase("There is no other move."),
    Motive.EVEN: phrase("There is nothing to choose between your moves."),
    Motive.GOES_OUT: phrase("This is your last card."),
    Motive.RUNS_OUT: phrase("This plays your whole hand."),
    Motive.LIKELY_BLUFF: phrase("{name} is likely enough to be bluffing."),
    Motive.UNLIKELY_BLUFF: phrase("{name} is probably not bluffing."),
    Motive.AVOIDS_BLUFF: phrase("Your +4 would be a bluff, and so long a hand is seldom believed."),
    Motive.KEEPS_WILD: phrase("This keeps {wild} for later, when nothing else fits."),
    Motive.KEEPS_STRONGER_WILD: phrase("This keeps your +4 for later."),
    Motive.KEEPS_ACTION: phrase("This keeps an action card for when it counts."),
    Motive.PASSES_STACK: phrase("This passes the stack on, so you need not draw it."),
    Motive.FEWER_SUITS: phrase("This leaves you fewer suits to get rid of."),
    Motive.LINKS_RANKS: phrase("This keeps cards of one rank, which lead into each other."),
    Motive.HOLDS_RANK: phrase("You hold another card of the rank that this leaves on top."),
    Motive.DREW_ON: phrase("{name} had just drawn on {suit}."),
    Motive.LEAVES_THEIR_SUIT: phrase("This avoids {suit}, which {name} chose."),
    Motive.HOLDS_UP: phrase(
        "This keeps the turn from {name}, who holds fewer cards than the rival it goes to."
    ),
    Motive.ON_BALANCE: phrase("This is better on balance, for no one plain reason."),
}


def reason_text(reason: Reason, game: Game, names: Sequence[str], say: Words) -> str:
    why, count = reason.why, reason.number
    name = "" if reason.seat is None else names[reason.seat]
    suit = "" if reason.suit is None else suit_name(reason.suit, say)
    match why:
        case Motive.FEWER_SUITS if game is OCHO:
            return say("This leaves you fewer colours to get rid of.")
        case Motive.SHEDS_MORE:
            return say.plural(
                "This sheds {n} more card this turn.", "This sheds {n} more cards this turn.", count
            )
        case Motive.SHEDS_POINTS:
            return say.plural(
                "This leaves {n} point fewer in your hand.",
                "This leaves {n} points fewer in your hand.",
                count,
            )
        case Motive.CAN_FOLLOW:
            return say.plural(
                "This leaves play in {suit}, and you have {n} card to follow with.",
                "This leaves play in {suit}, and you have {n} cards to follow with.",
                count,
                suit=suit,
            )
        case Motive.FEWER_FIT:
            return say.plural(
                "Of the cards that you have not seen, {n} fewer fits on this.",
                "Of the cards that you have not seen, {n} fewer fit on this.",
                count,
            )
        case Motive.FEEDS:
            return say.plural(
                "This hits {name} with {n} card.",
                "This hits {name} with {n} cards.",
                count,
                name=name,
            )
        case Motive.TAKES_HAND:
            return say.plural(
                "This trades your hand for the {n} card that {name} holds.",
                "This trades your hand for the {n} cards that {name} holds.",
                count,
                name=name,
            )
        case Motive.KEEPS_HAND:
            return say.plural(
                "This keeps your hand, instead of the {n} card that {name} holds.",
                "This keeps your hand, instead of the {n} cards that {name} holds.",
                count,
                name=name,
            )
    return say(_REASONS[why], name=name, suit=suit, wild=say(TERMS[game.key].wild))


def move_text(move: Move, names: Sequence[str], say: Words, *, in_words: bool = False) -> str:
    """Words a move so that it can follow a colon. `in_words` names cards in words."""
    if move.card is None:
        if move.kind == "keep":
            return say("keep the drawn card")
        return say("challenge the +4") if move.kind == "challenge" else say("draw")
    card = card_teller(in_words)(move.card, say)
    if move.suit:
        return say("{card}, naming {suit}", card=card, suit=suit_name(move.suit, say))
    if move.target is not None:
        return say("{card}, swapping with {name}", card=card, name=names[move.target])
    return card


def run_text(run: Sequence[Move], names: Sequence[str], say: Words, *, in_words: bool) -> str:
    moves = (move_text(move, names, say, in_words=in_words) for move in run)
    return reduce(lambda first, then: say("{first}, then {then}", first=first, then=then), moves)


def advice_text(advice: Advice, names: Sequence[str], say: Words, *, in_words: bool) -> str:
    """Names every card that the advice's reason is about."""
    run = run_text(advice.run, names, say, in_words=in_words)
    if not advice.than:
        return run
    than = run_text(advice.than, names, say, in_words=in_words)
    return say("{move} (rather than {other})", move=run, other=than)


def hint_lines(
    advice: Advice, view: SeatView, names: Sequence[str], say: Words, *, in_words: bool = False
) -> list[str]:
    game = view.table.game
    lines = [
        say("Hint: {move}", move=advice_text(advice, names, say, in_words=in_words)),
        reason_text(advice.reason, game, names, say),
    ]
    if advice.move.card and len(view.hand) == CALL_AT and view.seat not in view.table.called:
        lines.append(say("Remember to call: {call}", call=say(TERMS[game.key].call)))
    return lines


def lesson_lines(
    lesson: Lesson, say: Words, *, shown: Callable[[str], str] = str, in_words: bool = False
) -> list[str]:
    """Sets the move made against another, and tells why. `shown` makes a name safe to show."""
    names, better = list(map(shown, lesson.names)), lesson.better
    reason = reason_text(better.reason, lesson.view.table.game, names, say)
    if lesson.well_chosen:
        choice = advice_text(better, names, say, in_words=in_words)
        return [say("Your best choice: {move}", move=choice), reason, *_cost(lesson, say)]
    if better.than == (lesson.played,):  # The line above names it.
        better = better._replace(than=())
    return [
        say("Your move: {move}", move=move_text(lesson.played, names, say, in_words=in_words)),
        say("Better: {move}", move=advice_text(better, names, say, in_words=in_words)),
        reason,
        *_cost(lesson, say),
    ]


def _cost(lesson: Lesson, say: Words) -> list[str]:
    if lesson.cost is None:
        return []
    if lesson.well_chosen:
        saved = say.plural(
            "From here, it wins about {n} more round in every 100.",
            "From here, it wins about {n} more rounds in every 100.",
            lesson.cost,
        )
        return [saved]
    return [
        say.plural(
            "From here, the better move wins about {n} more round in every 100.",
            "From here, the better move wins about {n} more rounds in every 100.",
            lesson.cost,
        )
    ]


def position_text(view: SeatView, say: Words, *, in_words: bool = False) -> str:
    """Describes the round, the pile and the hand, where there is no picture of them."""
    table, name = view.table, card_teller(in_words)
    top = Move("play", table.top, table.suit if table.top.wild else None)
    hand = ", ".join(name(card, say) for card in table.game.sort(view.hand))
    return dotted(
        say("Round {number}", number=table.round_number),
        say("On the pile: {card}", card=move_text(top, (), say, in_words=in_words)),
        say("You held: {cards}", cards=hand),
    )


def accuracy_text(accuracy: int, say: Words) -> str:
    return say("Accuracy {accuracy}", accuracy=accuracy)


def verdict_text(review: Review, say: Words) -> str:
    if review.accuracy is None:
        return say("Too few choices for an accuracy")
    praise = say("Well played!") if review.praised else None
    return dotted(accuracy_text(review.accuracy, say), praise)


def meaning_text(review: Review, say: Words) -> str:
    """Says in a line what the verdict means."""
    if review.accuracy is None:
        return say(
            "It takes {needed} turns with a choice, and you had {had}.",
            needed=FEWEST_CHOICES,
            had=review.judged,
        )
    meaning = say.plural(
        "Out of 100: how close your {n} choice came to the coach's, whatever the cards did.",
        "Out of 100: how close your {n} choices came to the coach's, whatever the cards did.",
        review.judged,
    )
    if review.accuracy == 100:
        meaning = say("You made each choice that was judged as the coach would.")
    return meaning if review.whole else f"{meaning} {say('Only the latest were judged.')}"


def calls_text(calls: Calls, say: Words) -> str:
    due = calls.made + calls.lapses
    return dotted(
        say("Calls made: {made} of {due}", made=calls.made, due=due) if due else None,
        say("Times caught: {count}", count=calls.caught) if calls.lapses else None,
        say("Catches made: {count}", count=calls.catches),
    )


def review_lines(
    review: Review, say: Words, *, shown: Callable[[str], str] = str, in_words: bool = False
) -> list[str]:
    lines = [verdict_text(review, say), meaning_text(review, say)]
    for lesson in review.turns:
        lines.append(position_text(lesson.view, say, in_words=in_words))
        lines += [f"  {line}" for line in lesson_lines(lesson, say, shown=shown, in_words=in_words)]
    return [*lines, calls_text(review.calls, say)]
