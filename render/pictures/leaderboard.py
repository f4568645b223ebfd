"""A server's best players."""

from cards.games import Game
from render.pictures.board import HEADING, ROW_PITCH, board, heading, row
from render.pictures.canvas import MIDDLE
from render.pictures.deck import showcase
from render.pictures.palette import THEMES
from render.players import Standing
from render.terms import title
from render.words import Words

_CAPTIONS = 34
_COLUMNS = (556, 682, 810)


def draw_leaderboard(game: Game, standings: tuple[Standing, ...], say: Words) -> bytes:
    top = HEADING + _CAPTIONS
    canvas = board(game, top + (ROW_PITCH * len(standings) or 340) + 20)
    heading(canvas, game, say("Leaderboard"), title(game))
    if not standings:
        canvas.stamp(showcase(game), MIDDLE, 260)
        canvas.write(say("No rated matches yet"), MIDDLE, 466, 32)
        return canvas.jpeg()

    for x, caption in zip(_COLUMNS, (say("Wins"), say("Matches"), say("Rating")), strict=True):
        canvas.write(caption, x, HEADING + 16, 22, THEMES[game.key].soft, room=122)
    for line, standing in enumerate(standings):
        y = top + ROW_PITCH * line + ROW_PITCH // 2
        ink, soft = row(
            canvas, game, y, standing.player, standing.place, golden=standing.asker, room=340
        )
        canvas.write(str(standing.wins), _COLUMNS[0], y, 30, soft, room=104)
        canvas.write(str(standing.matches), _COLUMNS[1], y, 30, soft, room=104)
        canvas.write(str(standing.rating), _COLUMNS[2], y, 38, ink, room=116)
    return canvas.jpeg()
