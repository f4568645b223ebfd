"""What everyone may see: the piles and the latest moves."""

from rich.text import Text

from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import (
    WIDTH,
    Lines,
    beside,
    block,
    clickable,
    styled,
    with_shapes,
    wrapped,
)
from bot.terminal.drawing.faces import LARGE_HEIGHT, LARGE_WIDTH
from bot.terminal.scene import Scene, short_name
from cards.view import TableView
from render import terms
from render.news import Teller, texts
from render.pictures.palette import CREAM, GOLD
from render.story import tell, tell_cut

IN_FORCE_WIDTH = 13
STORY_WIDTH = 40


def middle(scene: Scene) -> Lines:
    view, say = scene.room.table, scene.say
    stock = clickable(faces.back(scene.theme, str(view.stock), LARGE_WIDTH, LARGE_HEIGHT), "draw")
    in_force = [with_shapes(terms.suit_text(view.suit, say))]
    if view.pending:
        stacked = say("to draw: {total}", total=view.pending)
        owed = Text(f"+{view.pending}" if view.challengeable else stacked, f"bold {GOLD}")
        in_force += [Text(), *wrapped(owed, IN_FORCE_WIDTH)]
    parts = (stock, faces.large(view.top), block(in_force, IN_FORCE_WIDTH, LARGE_HEIGHT))
    return block(beside(*parts, _story(scene, view), gap=1), WIDTH, LARGE_HEIGHT)


def _story(scene: Scene, view: TableView) -> Lines:
    if not view.history:
        told = _lead(scene, view)
    elif scene.shown is None:
        told = tell(view.history[-LARGE_HEIGHT:], scene.names, scene.say)
    else:
        news = Teller(scene.room, scene.say, escape=short_name).for_seat(scene.view)
        told = texts(news)
    lines: Lines = []
    for left, sentence in zip(reversed(range(len(told))), told, strict=True):
        style = scene.theme.soft if left else f"bold {CREAM}"
        lines += styled(wrapped(with_shapes(sentence), STORY_WIDTH), style)
    return block(lines[-LARGE_HEIGHT:], STORY_WIDTH, LARGE_HEIGHT, "left")


def _lead(scene: Scene, view: TableView) -> list[str]:
    assert view.turn is not None
    return tell_cut(scene.room.cut, view.turn, scene.names, scene.say)
