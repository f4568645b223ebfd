"""The whole screen between rounds and after the match."""

from rich.text import Text

from bot.rooms.aftermath import Aftermath
from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import (
    HEIGHT,
    LIT,
    WIDTH,
    Lines,
    beside,
    block,
    button,
    fit,
    styled,
    with_shapes,
    wrapped,
)
from bot.terminal.drawing.frame import footer, header, two_lines
from bot.terminal.scene import NAME_CELLS, Scene, short_name
from cards import coach
from cards.card import Cards
from cards.view import TableView
from render.news import Teller
from render.notes import result_notes
from render.pictures.palette import CREAM, GOLD
from render.retelling import highlights
from render.story import aim, headline
from render.teams import letter
from render.words import dotted

ROW_HEIGHT = 3
LEFTOVERS_WIDTH = 40
SMALL_WIDTH = 5


def draw_results(scene: Scene) -> Lines:
    view, theme = scene.room.table, scene.theme
    ending = Teller(scene.room, scene.say, escape=short_name).ending()
    while ending[1:] and with_shapes(dotted(*ending)).cell_len > WIDTH:
        del ending[0]
    top = [
        Text(f"  {headline(view, scene.names, scene.say)}  ", LIT),
        *styled([with_shapes(dotted(*ending))], theme.soft),
    ]
    best_first = sorted(range(len(view.places)), key=view.places.__getitem__)
    body_height = HEIGHT - 4
    height = min((body_height - len(top)) // len(best_first), ROW_HEIGHT)
    rows = [line for seat in best_first for line in _row(scene, view, seat, height)]
    gap = [Text()] * (len(top) + len(rows) < body_height)
    notes = result_notes(scene.room, scene.say, short_name)
    notes = notes or highlights(scene.room, Aftermath(), scene.say, short_name)[:1]
    note = Text(dotted(*notes) or aim(scene.room.game, scene.say), theme.soft)
    return [
        *header(scene),
        *styled(block([*top, *gap, *rows], WIDTH, body_height), f"{CREAM} on {scene.cloth}"),
        *styled(two_lines(scene, Text(), note), f"{CREAM} on {scene.cloth}"),
        *footer(*_buttons(scene)),
    ]


def _row(scene: Scene, view: TableView, seat: int, height: int) -> Lines:
    say, won, team = scene.say, seat in view.winners, letter(view, seat)
    # A match that reaches the limit of moves ends with no round to score.
    added, cards = (view.points[seat], view.leftovers[seat]) if view.points else (0, ())
    score = Text.assemble(
        fit("★" if won else f"#{view.places[seat]}", 4, "left"),
        fit(f"{team}:{scene.names[seat]}" if team else scene.names[seat], NAME_CELLS, "left"),
        fit(say.plural("{n} point", "{n} points", view.totals[seat]), 12, "right"),
        fit(Text(f" +{added}" if added else "", f"not bold {scene.theme.soft}"), 6, "left"),
        style=f"bold {GOLD if won else CREAM}",
    )
    left = block(_leftovers(cards, height), LEFTOVERS_WIDTH, height, "left")
    return beside(block([score], score.cell_len, height), left)


def _leftovers(cards: Cards, height: int) -> Lines:
    if height == ROW_HEIGHT and len(cards) * SMALL_WIDTH <= LEFTOVERS_WIDTH:
        return beside(*map(faces.small, cards))
    lines = wrapped(Text(" ").join(map(faces.chip, cards)), LEFTOVERS_WIDTH)
    return [*lines[: height - 1], Text(" ").join(lines[height - 1 :])]


def _buttons(scene: Scene) -> list[Text]:
    say, room = scene.say, scene.room
    onward = say("Rematch") if room.ended else say("Next round")
    buttons = [button(say("Enter"), onward, "go_on", lit=True)]
    if room.ended:
        buttons += [button("R", say("Review"), "review")] * coach.covers(room.options.rules)
        buttons.append(button("S", say("Save the record"), "save"))
    elif room.options.length.kind == "open":
        buttons.append(button("F", say("Finish"), "finish"))
    return [*buttons, button("Esc", say("Menu"), "back")]
