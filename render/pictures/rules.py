"""How to play, on one sheet. Like the engine, it reads what cards do from the game's data."""

from cards.card import Card
from cards.games import Game
from render.pictures.board import ROW_WIDTH, board, heading
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Align, Canvas
from render.pictures.deck import lying_card
from render.pictures.labels import panel, tag
from render.pictures.lettering import wrapped
from render.pictures.palette import GOLD, ROSE, THEMES, WHITE
from render.pictures.paths import softened, traced
from render.pictures.pen import Pen
from render.terms import call_label, title
from render.words import Words

_CELL_WIDTH, _CELL_HEIGHT, _GAP = 420, 134, 12
_CELLS_TOP = 424
_WORDS = 25

_example = kept_in(ART)(lying_card)


def draw_rules(game: Game, say: Words) -> bytes:
    theme = THEMES[game.key]
    canvas = board(game, _CELLS_TOP + 3 * (_CELL_HEIGHT + _GAP) + 52)
    heading(canvas, game, title(game), say("Be the first to play all your cards"))
    _what_fits(canvas, game, say)

    ranks = list(dict.fromkeys(card.rank for card in game.deck if not card.plain))
    for place, rank in enumerate(ranks):
        twins = [card for card in game.cards.values() if card.rank == rank]
        card = twins[place % len(twins)]
        left, y = _cell(canvas, game, place, _CELL_WIDTH)
        canvas.stamp(_example(game, card, 78), left + 56, y)
        _paragraph(canvas, _effect(card, say), left + 110, y, _CELL_WIDTH - 122, 4, "left")

    width = _CELL_WIDTH if len(ranks) % 2 else ROW_WIDTH
    left, y = _cell(canvas, game, len(ranks), width)
    tag(canvas, call_label(game, say), left + width / 2, y - 34, 27, WHITE, ROSE, room=300)
    warning = say("Call it at one card left. Caught silent? Draw 2")
    _paragraph(canvas, warning, left + width // 2, y + 26, width - 60, 2, "centre")

    if game.winner_collects:
        scoring = say("Go out to score the others' cards. Highest total wins")
    else:
        scoring = say("Cards left count against you. Lowest total wins")
    canvas.write(scoring, MIDDLE, canvas.image.height - 32, 24, theme.soft)
    return canvas.jpeg()


def _what_fits(canvas: Canvas, game: Game, say: Words) -> None:
    theme = THEMES[game.key]
    top = next(card for card in game.deck if card.rank == "7" and card.suit == game.suits[2])
    same_suit = next(card for card in game.deck if card.rank == "4" and card.suit == top.suit)
    same_rank = next(card for card in game.deck if card.rank == top.rank and card is not top)
    wild = next(card for card in game.deck if card.wild)
    examples = (
        (130, top, say("On the pile")),
        (390, same_suit, say("Same suit") if wild.suit else say("Same colour")),
        (580, same_rank, say("Same rank")),
        (770, wild, say("Any wild")),
    )
    canvas.stamp(panel(game, ROW_WIDTH, 276, 22), MIDDLE, 274)
    for x, card, caption in examples:
        canvas.stamp(_example(game, card, 116), x, 234)
        canvas.write(caption, x, 342, _WORDS, GOLD if card is top else WHITE, room=184)
    canvas.write(say("Nothing fits? Draw one card"), MIDDLE, 384, _WORDS, theme.soft)
    pen = Pen.new(80, 60)
    pen.stroke("M -30 0 L 10 0", GOLD, 12)
    pen.fill(softened(traced("M 2 -26 L 38 0 L 2 26"), 0.12), GOLD)
    canvas.stamp(pen.sprite(), 260, 234)


def _effect(card: Card, say: Words) -> str:
    if card.last_resort:
        return say("Wild, and the next draws {n}. Only if you lack the colour", n=card.draws)
    if card.wild:
        return say("Wild: name the next suit") if card.suit else say("Wild: name the next colour")
    if card.draws:
        return say("The next player draws {n} and misses a turn", n=card.draws)
    return say("The next player misses a turn") if card.skips else say("Play changes direction")


def _cell(canvas: Canvas, game: Game, place: int, width: int) -> tuple[int, int]:
    """Draws a panel of the grid, and returns the middle of its left edge."""
    line, column = divmod(place, 2)
    left = MIDDLE - ROW_WIDTH // 2 + column * (_CELL_WIDTH + _GAP)
    y = _CELLS_TOP + line * (_CELL_HEIGHT + _GAP) + _CELL_HEIGHT // 2
    canvas.stamp(panel(game, width, _CELL_HEIGHT, 22), left + width / 2, y)
    return left, y


def _paragraph(
    canvas: Canvas, text: str, x: int, y: int, room: int, most_lines: int, align: Align
) -> None:
    size = _WORDS
    while len(lines := wrapped(text, size, room)) > most_lines:
        size -= 1
    for place, line in enumerate(lines):
        drop = (size + 4) * (place - (len(lines) - 1) / 2)
        canvas.write(line, x, y + drop, size, room=room, align=align)
