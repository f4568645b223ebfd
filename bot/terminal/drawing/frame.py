"""The lines above and below a round or its results."""

from rich.text import Text

from bot.rooms.view import RoomView
from bot.terminal.drawing.cells import WIDTH, Lines, block, button, fit, styled, wrapped
from bot.terminal.scene import Scene
from cards.rules.presets import preset_of
from render import terms
from render.house_rules import house_rules_text, preset_name
from render.pictures.palette import CREAM, GOLD, NIGHT
from render.words import Words, dotted

_BAR = f"{CREAM} on {NIGHT}"


def summary(room: RoomView, say: Words) -> str:
    rules = room.options.rules
    preset = preset_of(rules)
    named = preset_name(preset, say) if preset else house_rules_text(rules, say)
    return dotted(
        terms.title(room.game),
        say("Round {number}", number=room.table.round_number),
        terms.length_text(room.options.length, say),
        named if rules.house_rules else None,
    )


def header(scene: Scene) -> Lines:
    say = scene.say
    keys = Text(" ").join(
        [button("?", say("Rules"), "rules"), button("Q", say("Quit"), "app.quit")]
    )
    title = Text(summary(scene.room, say), scene.theme.soft)
    title.stylize(f"bold {CREAM}", 0, len(terms.title(scene.room.game)))
    line = Text.assemble(" ", fit(title, WIDTH - keys.cell_len - 3, "left"), " ", keys, " ")
    return styled([line], _BAR)


def footer(*buttons: Text) -> Lines:
    """The last buttons are left out if there is no room. The page of rules lists every key."""
    while Text(" ").join(buttons).cell_len > WIDTH:
        buttons = buttons[:-1]
    spare = WIDTH - sum(each.cell_len for each in buttons)
    gap = " " * max(min(spare // len(buttons), 4), 1)
    return styled([fit(Text(gap).join(buttons), WIDTH)], _BAR)


def fits_notice(notice: str) -> bool:
    return len(wrapped(Text(notice), WIDTH - 2)) <= 2


def two_lines(scene: Scene, first: Text, second: Text) -> Lines:
    """A notice takes the second line, or both if it needs them."""
    notice = wrapped(Text(scene.notice, f"bold {GOLD}"), WIDTH - 2) if scene.notice else [second]
    return block([first, *notice][-2:], WIDTH, 2)
