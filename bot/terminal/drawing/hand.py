"""The player's side of the table: their cards, what a card can name, or the cover."""

from math import ceil

from rich.text import Text

from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import WIDTH, Lines, beside, block, button, clickable, fit, wrapped
from bot.terminal.drawing.faces import CARD_HEIGHT, CARD_WIDTH
from bot.terminal.keyboard import SEAT_KEYS, caller, has_jumps
from bot.terminal.scene import Scene, SeatChoice
from cards.card import Card
from render import terms
from render.pictures.palette import GOLD
from render.story import twins

HAND_HEIGHT = 8
ONE_ROW = 15
"""One row shows the corners of this many different cards, twins' counts included."""
TWO_ROWS = 36
CHIPS_ACROSS, CHIP_WIDTH = 8, 9
SEATS_ACROSS = 5
SUIT_WIDTH = SEAT_WIDTH = 15
CURSOR = "━" * 5


def hand(scene: Scene) -> Lines:
    if scene.choice:
        return _seats(scene, scene.choice)
    if scene.shown is None:
        return _cover(scene)
    if scene.naming:
        return _suits(scene)
    cards = list(twins(scene.hand))
    if not cards:
        return block([Text(scene.say("You went out"))], WIDTH, HAND_HEIGHT)
    if len(cards) <= ONE_ROW:
        return _fan(scene, cards, HAND_HEIGHT)
    if len(cards) > TWO_ROWS:
        return _chips(scene, cards)
    half = ceil(len(cards) / 2)
    return _fan(scene, cards[:half], HAND_HEIGHT // 2) + _fan(scene, cards[half:], HAND_HEIGHT // 2)


def _fan(scene: Scene, cards: list[Card], height: int) -> Lines:
    """Cards that fit stand a line higher. A low fan shows only the top of each card."""
    copies, fitting, may_move = twins(scene.hand), scene.fitting, bool(scene.view.legal)
    new = {card for taken in scene.view.received().values() for card in taken}
    # The chosen card and the last one show whole, and the others share what is left.
    whole = {scene.cursor, cards[-1]}.intersection(cards)
    shared = (WIDTH - 2 * CARD_WIDTH) // max(len(cards) - 2, 1)
    step = min(shared, CARD_WIDTH + 1)
    columns = []
    for card in cards:
        chosen, fits = card is scene.cursor, card in fitting
        width = max(step, CARD_WIDTH) if card in whole else step
        faded = may_move and not fits
        face = faces.face(card, copies[card], chosen=chosen, faded=faded, whole=width >= CARD_WIDTH)
        mark = Text(CURSOR, GOLD) if chosen else Text("+" * (card in new), scene.theme.soft)
        above = (height > CARD_HEIGHT) + (not fits)
        lines = [Text()] * above + face + [fit(mark, min(width, CARD_WIDTH)), Text()]
        column = [fit(line[:width], width, "left") for line in lines[:height]]
        columns.append(clickable(column, f"play({card.code!r})"))
    return block(beside(*columns), WIDTH, height)


def _chips(scene: Scene, cards: list[Card]) -> Lines:
    """There is room for every different card of a deck. Those that fit are filled in."""
    copies, fitting = twins(scene.hand), scene.fitting
    cells = []
    for card in cards:
        chip = faces.chip(card) + (f"×{copies[card]}" if copies[card] > 1 else "")
        chip.stylize("reverse" if card in fitting else "not bold")
        edge = ("║" if card is scene.cursor else " ", f"bold {GOLD}")
        cell = fit(Text.assemble(edge, chip, edge), CHIP_WIDTH, "left")
        cells.append(clickable([cell], f"play({card.code!r})"))
    return block(
        block(_grid(cells, CHIPS_ACROSS), WIDTH - 4, HAND_HEIGHT, "left"), WIDTH, HAND_HEIGHT
    )


def _seats(scene: Scene, choice: SeatChoice) -> Lines:
    cells = []
    for seat in choice.seats:
        chosen, count = seat == choice.at, scene.room.table.counts[seat]
        lines = [
            Text(f"[{SEAT_KEYS[seat]}]", f"bold {GOLD}"),
            fit(Text(scene.names[seat], "bold" * chosen), SEAT_WIDTH - 1),
            Text(scene.say.plural("{n} card", "{n} cards", count), scene.theme.soft),
            Text(CURSOR * chosen, GOLD),
        ]
        cells.append(clickable(block(lines, SEAT_WIDTH, len(lines)), f"seat({seat})"))
    return block(_grid(cells, SEATS_ACROSS), WIDTH, HAND_HEIGHT)


def _grid(cells: list[Lines], across: int) -> Lines:
    rows = (cells[first : first + across] for first in range(0, len(cells), across))
    return [line for row in rows for line in beside(*row)]


def _suits(scene: Scene) -> Lines:
    columns = []
    for suit in scene.room.game.suits:
        chosen = suit == scene.naming
        name = f"{terms.suit_label(suit, scene.say)} ({scene.holds(suit)})"
        lines = [
            Text(),
            *faces.token("", suit, chosen=chosen),
            Text(name, "bold" * chosen),
            Text(CURSOR * chosen, GOLD),
        ]
        columns.append(clickable(block(lines, SUIT_WIDTH, HAND_HEIGHT), f"name({suit!r})"))
    return block(beside(*columns), WIDTH, HAND_HEIGHT)


def _cover(scene: Scene) -> Lines:
    """The cover looks the same whether or not anyone has lapsed."""
    say, names = scene.say, scene.names
    back = faces.back(scene.theme, "8")
    backs = [line[:3] + line[:3] + line for line in back]
    if scene.awaited is None:
        first = Text(say("Hands stay covered while the house plays."))
    else:
        label = say("Show {name}'s hand", name=names[scene.awaited])
        first = button(say("Space"), label, "uncover", lit=True)
    calls = say(
        "L calls for {name}, and a seat's number calls for that seat. Anyone can catch with C.",
        name=names[caller(scene.room, None)],
    )
    if has_jumps(scene.room):
        calls += " " + say("To jump in, press J and then your number.")
    words = [first, Text(), *wrapped(Text(calls, scene.theme.soft), 48)]
    cover = beside(block(backs, 18, HAND_HEIGHT, "left"), block(words, 48, HAND_HEIGHT, "left"))
    return block(cover, WIDTH, HAND_HEIGHT)
