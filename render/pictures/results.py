"""The result of a round, and of a match."""

from math import ceil

from PIL import Image

from cards.card import Cards
from cards.scoring import worth
from cards.view import TableView
from render.pictures.board import HEADING, ROW_PITCH, board, heading, headline_name, row
from render.pictures.canvas import MIDDLE, ROOMY_SEATS, Canvas, abreast
from render.pictures.chart import Sheet, chart_height, draw_chart
from render.pictures.fonts import SERIF
from render.pictures.laurels import confetti, winners_crown
from render.pictures.palette import CREAM, GOLD, THEMES
from render.pictures.portraits import portrait
from render.pictures.tiles import TILE, tile
from render.players import Player
from render.teams import team_name
from render.terms import length_text, title
from render.words import Words

_HAND_X, _HAND_WIDTH = 368, 290
_POINTS_X, _TOTAL_X = 708, 812
_CAPTIONS = 34
_PODIUM = 284
_TIGHT_PITCH = 66


def draw_round_result(view: TableView, players: tuple[Player, ...], say: Words) -> bytes:
    assert view.out is not None, "a round has no result until someone goes out"
    canvas = board(view.game, HEADING + _scores_height(len(players)) + 20)
    round = say("Round {number}", number=view.round_number)
    headline = say("{name} went out", name=headline_name(players[view.out]))
    if view.rules.effects.teams:
        name = team_name(view.rules.effects.side(view.round_winners[0]), say)
        headline = say("{name} wins round {number}", name=name, number=view.round_number)
    goal = length_text(view.length, say) if view.length.kind == "race" else title(view.game)
    heading(canvas, view.game, headline, f"{round} · {goal}")
    _scores(canvas, HEADING, view, players, view.round_winners, say)
    return canvas.jpeg()


def draw_final(view: TableView, sheet: Sheet, players: tuple[Player, ...], say: Words) -> bytes:
    top = _PODIUM if view.winners else HEADING
    foot = top + _scores_height(len(players))
    # One round has no course to show.
    charted = len(sheet) > 1
    canvas = board(view.game, foot + charted * (chart_height(len(players)) + 10) + 20)
    played = say.plural("{n} round played", "{n} rounds played", len(sheet))
    subtitle = f"{title(view.game)} · {played}"
    if view.winners:
        _podium(canvas, [players[seat] for seat in view.winners], say)
        canvas.write(subtitle, MIDDLE, 254, 27, THEMES[view.game.key].soft)
    else:
        heading(canvas, view.game, say("No winner"), subtitle)
    _scores(canvas, top, view, players, view.winners, say)
    if charted:
        draw_chart(canvas, foot + 6, view, sheet, players, say)
    return canvas.jpeg()


def _podium(canvas: Canvas, winners: list[Player], say: Words) -> None:
    canvas.stamp(confetti(), MIDDLE, 80)
    pitch = min(132, 860 // len(winners))
    size = min(104, pitch - 12)
    for winner, x in zip(winners, abreast(len(winners), pitch), strict=True):
        portrait(canvas, winner, x, 110, size, GOLD)
        canvas.stamp(winners_crown(), x, 92 - size // 2)
    if len({winner.team for winner in winners}) == 1 and winners[0].team:
        headline = say("{name} wins!", name=say("Team {letter}", letter=winners[0].team))
    elif len(winners) == 1:
        headline = say("{name} wins!", name=headline_name(winners[0]))
    else:
        headline = say("A shared win!")
    canvas.write(headline, MIDDLE, 204, 54, CREAM, typeface=SERIF)


def _pitch(seats: int) -> int:
    return _TIGHT_PITCH if seats > ROOMY_SEATS else ROW_PITCH


def _scores_height(seats: int) -> int:
    return _CAPTIONS + _pitch(seats) * seats


def _scores(
    canvas: Canvas,
    top: int,
    view: TableView,
    players: tuple[Player, ...],
    golden: tuple[int, ...],
    say: Words,
) -> None:
    caption, pitch = THEMES[view.game.key].soft, _pitch(len(players))
    if view.points:
        canvas.write(say("Cards left"), _HAND_X, top + 16, 22, caption, room=280, align="left")
        canvas.write(say("Points"), _points_x(view), top + 16, 22, caption, room=100)
    # A single round's totals would only repeat its points.
    totalled = not (view.single_round and view.points)
    if totalled:
        canvas.write(say("Total"), _TOTAL_X, top + 16, 22, caption, room=100)
    for line, seat in enumerate(sorted(range(len(players)), key=view.places.__getitem__)):
        y = top + _CAPTIONS + pitch * line + pitch // 2
        place = view.places[seat] if view.points or view.winners else 0
        room = 196 if view.points else 520
        ink, soft = row(
            canvas,
            view.game,
            y,
            players[seat],
            place,
            golden=seat in golden,
            room=room,
            pitch=pitch,
        )
        if view.points:
            _leftovers(canvas, y, view.leftovers[seat], pitch - 18)
            _points(canvas, y, view, seat, soft, say)
        if view.points and not view.leftovers[seat]:
            canvas.write(say("went out"), _HAND_X, y, 27, soft, room=_HAND_WIDTH, align="left")
        if totalled:
            canvas.write(str(view.totals[seat]), _TOTAL_X, y, 38, ink, room=112)


def _points_x(view: TableView) -> int:
    return _TOTAL_X - 20 if view.single_round else _POINTS_X


def _points(canvas: Canvas, y: int, view: TableView, seat: int, ink: str, say: Words) -> None:
    """Where only the winner scores, what the others have left explains their places."""
    if points := view.points[seat]:
        canvas.write(f"{points:+}", _points_x(view), y, 30, ink, room=96)
    elif view.game.winner_collects and not view.rules.effects.score:
        left = worth(view.leftovers[seat])
        canvas.write(say("{points} left", points=left), _points_x(view) + 4, y, 23, ink, room=112)
    else:
        canvas.write("–", _points_x(view), y, 30, ink, room=96)


def _leftovers(canvas: Canvas, y: int, cards: Cards, room: int) -> None:
    """The whole hand, as large as it will go, on as many lines as that takes."""
    for width in range(TILE[0], 0, -1):
        height = width * TILE[1] // TILE[0]
        across = _HAND_WIDTH // (width + 2)
        lines = ceil(len(cards) / across)
        if lines * (height + 2) <= room:
            break
    for place, card in enumerate(cards):
        line, column = divmod(place, across)
        x = _HAND_X + column * (width + 2) + width // 2
        sprite = tile(card).resize((width, height), Image.Resampling.LANCZOS)
        canvas.stamp(sprite, x, y + (line - (lines - 1) / 2) * (height + 2))
