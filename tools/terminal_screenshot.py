"""Takes the manual's picture of `ochos play`: `python -m tools.terminal_screenshot`."""

import asyncio
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.cli.keyboard import sit_down
from bot.clock import Clock
from bot.rooms import playing
from bot.rooms.room import Moment, Room
from bot.terminal.app import TerminalGame
from bot.terminal.drawing.cells import HEIGHT, WIDTH
from bot.terminal.plan import MatchPlan
from cards.house import choose
from cards.length import Length
from render.words import words_for

PICTURE = Path(__file__).parents[1] / "docs/pictures/terminal.svg"
SEED = 8


def a_good_moment(room: Room, moment: Moment) -> Room:
    """Plays on until, after the first round, the person has a colourful hand and a choice."""
    while True:
        if room.turn is None:
            room = playing.deal_next(room, moment)
            continue
        view = room.seat_view(room.turn)
        colourful = len({card.suit for card in view.hand}) > len(room.game.suits)
        choice = len({move.card for move in view.legal}) > 2
        if room.turn == 0 and room.sheet and len(room.history) > 6 and colourful and choice:
            return room
        room = playing.take_turn(room, room.turn, choose(view, "normal", moment.chance), moment)


async def screenshot(folder: Path) -> str:
    plan = MatchPlan(length=Length("open"), names=("Ana",))
    async with sit_down(folder, words_for("en"), Clock(lambda: 0), Random(SEED)) as (
        hot_seat,
        service,
    ):
        await hot_seat.start(plan)
        await service.keeper.change(hot_seat.room.id, a_good_moment)
        async with TerminalGame(hot_seat).run_test(size=(WIDTH, HEIGHT)) as pilot:
            await pilot.press("enter")
            await pilot.pause()
            return pilot.app.export_screenshot(title="ochos play", simplify=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        svg = asyncio.run(screenshot(Path(folder)))
    # Rich's picture would fetch its font from the web.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    PICTURE.parent.mkdir(exist_ok=True)
    PICTURE.write_text(svg, "utf-8")


if __name__ == "__main__":
    main()
