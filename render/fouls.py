"""Why the rules refused a move, and what to do instead."""

from collections.abc import Sequence

from cards.moves import Foul
from cards.view import TableView
from render.terms import TERMS, call_label, rank_text, suit_name
from render.words import Words, phrase

_WHY = {
    Foul.MATCH_OVER: phrase("That match is over."),
    Foul.ROUND_OVER: phrase("This round is over."),
    Foul.NOT_YOUR_TURN: phrase("It is {name}'s turn. Wait for yours."),
    Foul.NOT_IN_HAND: phrase("You no longer hold that card. Choose another."),
    Foul.DOES_NOT_FIT: phrase(
        "That card does not fit. Match {suit} or the {rank}, or play {wild}."
    ),
    Foul.HOLDS_THE_SUIT: phrase("Wild +4 is barred while you hold a card in {suit}."),
    Foul.ONLY_THE_DRAWN_CARD: phrase("After drawing, play the card that you drew, or keep it."),
    Foul.MUST_ANSWER: phrase("Stack a draw card that is at least as strong, or draw {pending}."),
    Foul.NAME_A_SUIT: phrase("Tap the wild, then choose what it names."),
    Foul.NAMES_NO_SUIT: phrase("That card names nothing. Tap it again."),
    Foul.NAME_A_SEAT: phrase("Tap the seven, then choose whose hand to take."),
    Foul.NAMES_NO_SEAT: phrase("That card names nothing. Tap it again."),
    Foul.MUST_PLAY_DRAWN: phrase("At this table a drawn card that fits must be played."),
    Foul.NOTHING_TO_CHALLENGE: phrase("There is nothing to challenge now."),
    Foul.MUST_PLAY: phrase("You hold a card that fits, so you must play. Those that fit are lit."),
    Foul.ALREADY_DREW: phrase("You have drawn already. Play that card, or keep it."),
    Foul.NOTHING_TO_KEEP: phrase("**Keep** is for a card that you have just drawn and that fits."),
    Foul.ONLY_THAT_RANK: phrase("Only another {rank} may follow. Or choose **Done**."),
    Foul.NOTHING_TO_STOP: phrase("**Done** is for when more cards of a rank may follow."),
    Foul.GONE_OUT: phrase("You have gone out, so you need not call."),
    Foul.CATCHING_A_PARTNER: phrase("You cannot catch your partner."),
    Foul.TOO_MANY_TO_CALL: phrase("Tap **{call}** when you are down to two cards or one."),
    Foul.NOBODY_TO_CATCH: phrase("Nobody can be caught now. Wait 3 seconds before you try again."),
    Foul.CATCHING_YOURSELF: phrase("You cannot catch yourself. Tap **{call}**, quickly!"),
}


def explain(foul: Foul, view: TableView, names: Sequence[str], say: Words) -> str:
    message = _WHY[foul]
    if foul is Foul.DOES_NOT_FIT and view.top.wild:
        message = phrase("That card does not fit. Match {suit}, or play {wild}.")
    if foul is Foul.MUST_ANSWER and not view.rules.effects.answers:
        message = phrase("Challenge that card, or draw {pending}.")
    if foul in (Foul.ALREADY_DREW, Foul.ONLY_THE_DRAWN_CARD) and not view.rules.effects.may_keep:
        message = _WHY[Foul.MUST_PLAY_DRAWN]
    return say(
        message,
        name="" if view.turn is None else names[view.turn],
        suit=suit_name(view.suit, say),
        rank=rank_text(view.top, say),
        wild=say(TERMS[view.game.key].wild),
        pending=view.pending,
        call=call_label(view.game, say),
    )
