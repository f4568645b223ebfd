"""The whole screen while a round is in play."""

from rich.text import Text

from bot.terminal.drawing import faces, felt
from bot.terminal.drawing.cells import LIT, Lines, button, styled
from bot.terminal.drawing.frame import footer, header, two_lines
from bot.terminal.drawing.hand import hand
from bot.terminal.drawing.seats import seats
from bot.terminal.keyboard import has_jumps
from bot.terminal.scene import Scene, SeatChoice
from cards.coach import covers
from cards.moves import CHALLENGE, DRAW, KEEP, STOP
from render import terms
from render.pictures.palette import CREAM
from render.words import dotted


def draw_round(scene: Scene) -> Lines:
    near = [*two_lines(scene, _prompt(scene), _hint(scene)), *hand(scene)]
    return [
        *header(scene),
        *styled([*seats(scene), *felt.middle(scene)], f"{CREAM} on {scene.cloth}"),
        *styled(near, f"{CREAM} on {scene.theme.plate}"),
        *footer(*_buttons(scene)),
    ]


def _prompt(scene: Scene) -> Text:
    say, turn = scene.say, scene.room.turn
    assert turn is not None
    name = scene.names[turn]
    if scene.choice:
        words = _question(scene, scene.choice)
    elif scene.awaited is not None:
        words = say("Pass the keyboard to {name}", name=name)
    elif turn != scene.shown:
        words = say("{name} to play", name=name)
        if scene.shown is None or not scene.fitting:
            return Text(words, scene.theme.soft)
        words = dotted(words, say("You can jump in"))
    else:
        words = dotted(name if scene.in_company else None, say("Your turn"), _advice(scene))
    return Text(f" {words} ", LIT)


def _question(scene: Scene, choice: SeatChoice) -> str:
    if choice.player is None:
        return scene.say("Who jumps in?")
    player = scene.names[choice.player] if scene.in_company else None
    return dotted(player, scene.say("Take whose hand?"))


def _advice(scene: Scene) -> str | None:
    say, view = scene.say, scene.view
    if scene.naming:
        return say(terms.TERMS[scene.room.game.key].ask_suit)
    if STOP in view.legal:
        return say("play another, or choose **Done**").replace("**", "")
    if view.drawn and KEEP not in view.legal:
        return say("play {card}", card=terms.card_name(view.drawn, say))
    if view.drawn:
        return say("play {card} or keep it", card=terms.card_name(view.drawn, say))
    if CHALLENGE in view.legal and scene.fitting:
        return say("stack a card, challenge, or draw {total}", total=view.table.pending)
    if CHALLENGE in view.legal:
        return say("challenge, or draw {total}", total=view.table.pending)
    if view.table.pending:
        return say("stack a card, or draw {total}", total=view.table.pending)
    return say("nothing fits, so draw") if view.legal == (DRAW,) else None


def _hint(scene: Scene) -> Text:
    say = scene.say
    if scene.choice:
        pick = say("Enter chooses {name}", name=scene.names[scene.choice.at])
        return Text(dotted(say("← → choose"), pick), scene.theme.soft)
    if scene.shown is not None and scene.view.partners and not scene.naming:
        return _partners(scene)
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


def _partners(scene: Scene) -> Text:
    """The key opens a page with all of them, since a line may not hold them."""
    parts = [button("P", "", "partners")]
    for seat, cards in scene.view.partners:
        parts += [
            Text(f"{scene.names[seat]}:", scene.theme.soft),
            *map(faces.chip, scene.room.game.sort(cards)),
        ] * bool(cards)
    return Text(" ").join(parts)


def _buttons(scene: Scene) -> list[Text]:
    """The call and the catch always look alike: noticing a lapse is the players' job."""
    say, room = scene.say, scene.room
    legal = () if scene.shown is None else scene.view.legal
    stack = room.table.pending if DRAW in legal else 0
    draw = say("Draw {total}", total=stack) if stack else say("Draw")
    buttons = [button("D", draw, "draw", lit=DRAW in legal)]
    if room.table.challengeable:
        buttons.append(button("X", say("Challenge"), "challenge", lit=CHALLENGE in legal))
    elif STOP in legal:
        buttons.append(button("K", say("turn|Done"), "keep", lit=True))
    elif room.options.rules.effects.may_keep:
        buttons.append(button("K", say("Keep"), "keep", lit=KEEP in legal))
    if has_jumps(room):
        # In company a hand shows only on its turn, so this is never lit for others to see.
        buttons.append(button("J", say("Jump"), "jump", lit=bool(legal) and not scene.view.on_turn))
    buttons += [
        button("L", terms.call_label(room.game, say), "call"),
        button("C", terms.catch_label(room.game, say), "catch"),
        button("Esc", say("Back") if scene.asking else say("Menu"), "back"),
    ]
    if not scene.in_company and covers(room.options.rules):
        buttons.append(button("H", say("Hint"), "hint"))
    return buttons
