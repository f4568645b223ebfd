"""The whole screen while a round is in play."""

from rich.text import Text

from bot.terminal.drawing import felt
from bot.terminal.drawing.cells import Lines, button, styled
from bot.terminal.drawing.frame import footer, header, two_lines
from bot.terminal.drawing.hand import hand
from bot.terminal.scene import Scene
from cards.moves import DRAW, KEEP
from render import terms
from render.pictures.palette import CREAM, GOLD, INK
from render.words import dotted


def draw_round(scene: Scene) -> Lines:
    near = [*two_lines(scene, _prompt(scene), _hint(scene)), *hand(scene)]
    return [
        *header(scene),
        *styled([*felt.seats(scene), *felt.middle(scene)], f"{CREAM} on {scene.cloth}"),
        *styled(near, f"{CREAM} on {scene.theme.plate}"),
        *footer(*_buttons(scene)),
    ]


def _prompt(scene: Scene) -> Text:
    say, turn = scene.say, scene.room.turn
    assert turn is not None
    name = scene.names[turn]
    if scene.awaited is not None:
        words = say("Pass the keyboard to {name}", name=name)
    elif turn != scene.shown:
        return Text(say("{name} to play", name=name), scene.theme.soft)
    else:
        words = dotted(name if scene.in_company else None, say("Your turn"), _advice(scene))
    return Text(f" {words} ", f"bold reverse {GOLD} on {INK}")


def _advice(scene: Scene) -> str | None:
    say, view = scene.say, scene.view
    if scene.naming:
        return say(terms.TERMS[scene.room.game.key].ask_suit)
    if view.drawn:
        return say("play {card} or keep it", card=terms.card_name(view.drawn, say))
    if view.table.pending:
        return say("stack a card, or draw {total}", total=view.table.pending)
    return say("nothing fits, so draw") if view.legal == (DRAW,) else None


def _hint(scene: Scene) -> Text:
    say = scene.say
    if scene.shown is None or scene.cursor is None:
        return Text()
    if scene.naming:
        suit = terms.suit_name(scene.naming, say)
        hint = dotted(say("← → choose"), say("Enter names {suit}", suit=suit))
        return Text(hint, scene.theme.soft)
    card = terms.card_name(scene.cursor, say)
    hint = dotted(
        say("← → choose"),
        say("↑ ↓ cards that fit") if len(scene.fitting) > 1 else None,
        say("Enter plays {card}", card=card) if scene.cursor in scene.fitting else card,
    )
    return Text(hint, scene.theme.soft)


def _buttons(scene: Scene) -> list[Text]:
    """The call and the catch always look alike: noticing a lapse is the players' job."""
    say, room = scene.say, scene.room
    legal = () if scene.shown is None else scene.view.legal
    stack = room.table.pending if legal else 0
    draw = say("Draw {total}", total=stack) if stack else say("Draw")
    return [
        button("D", draw, "draw", lit=DRAW in legal),
        button("K", say("Keep"), "keep", lit=KEEP in legal),
        button("L", terms.call_label(room.game, say), "call"),
        button("C", terms.catch_label(room.game, say), "catch"),
        button("Esc", say("Back") if scene.naming else say("Menu"), "back"),
    ]
