"""The moderators' panel: every setting in words, and the controls of one at a time.

Showing one setting's controls keeps it to a phone's screen, however many settings there are.
"""

from typing import NamedTuple, Self

from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.names import mention
from bot.chat.screens.panel_settings import ChannelField, Field, Setting, settings_of, some
from bot.chat.screens.screen import (
    GOLD,
    Button,
    ChannelPicker,
    Choice,
    Control,
    PersonPicker,
    Picker,
    Question,
    RolePicker,
    Screen,
    lines,
    small,
)
from bot.rooms.server import Server
from bot.typed.times.zones import MAX_TYPED
from render.words import Words

BARRED, SEASON = "barred", "season"


class Panel(NamedTuple):
    """What each of a panel's controls carries."""

    opener: int
    opened_at: int
    setting: str = ""
    """This names the setting whose controls are shown."""
    field: str = ""

    @classmethod
    def read(cls, tap: Tap) -> Self:
        opener, opened_at, setting, field = tap.detail.split(",")
        return cls(int(opener), int(opened_at), setting, field)

    def tap(self, action: str, field: str = "") -> Tap:
        return roomless(action, ",".join(map(str, self._replace(field=field))))


def settings_panel(
    server: Server, banned: list[int], panel: Panel, say: Words, notice: str | None = None
) -> Screen:
    settings = settings_of(server, say) | _others(server, banned, say)
    shown = settings.get(panel.setting)
    text = lines(
        f"### {say('Settings for this server')}",
        *(_line(setting, setting is shown, say) for setting in settings.values()),
        notice,
        small(shown.help) if shown else None,
    )
    names = tuple(Choice(each.name, key, each is shown) for key, each in settings.items())
    controls = [
        Picker(say("Change a setting"), panel.tap("panel"), names),
        *(_controls(server, shown, panel, say) if shown else ()),
    ]
    return Screen(text, tuple((control,) for control in controls), accent=GOLD)


def _others(server: Server, banned: list[int], say: Words) -> dict[str, Setting]:
    """Returns the settings that do more than change a value, and so have controls of their own."""
    people = some([mention(person) for person in banned], say) or say("nobody")
    barring = say("Barring someone also unseats them, and hides them from the leaderboard.")
    afresh = say("Stats and ratings start afresh with each season.")
    return {
        BARRED: Setting(say("Barred"), people, barring, {}),
        SEASON: Setting(say("Season"), str(server.season), afresh, {}),
    }


def _line(setting: Setting, shown: bool, say: Words) -> str:
    line = say("{setting}: {value}", setting=setting.name, value=setting.value)
    return f"**{line}**" if shown else line


def _controls(server: Server, setting: Setting, panel: Panel, say: Words) -> list[Control]:
    if panel.setting == BARRED:
        return [
            PersonPicker(say("Bar someone from games in this server"), panel.tap("panel-ban")),
            PersonPicker(say("Let someone play here again"), panel.tap("panel-unban")),
        ]
    if panel.setting == SEASON:
        return [Button(say("Start a new season"), panel.tap("panel-season"))]
    if panel.setting == "role":
        picker = RolePicker(setting.name, panel.tap("panel-role"))
        return [
            picker,
            *[Button(say("Switch off"), panel.tap("panel-role", "off"))] * bool(server.role),
        ]
    if panel.setting == "daily":
        chosen = tuple(filter(None, [server.daily_channel]))
        off = Button(say("Switch off"), panel.tap("panel-daily", "off"))
        return [
            ChannelPicker(setting.name, panel.tap("panel-daily"), chosen, True),
            *[off] * len(chosen),
        ]
    menus = [_menu(field, panel.tap("panel-set", key)) for key, field in setting.fields.items()]
    if panel.setting == "time-zone":
        return [*menus, Button(say("Another city"), panel.tap("panel-ask-city"))]
    return menus


def city_question(panel: Panel, say: Words) -> Question:
    return Question(say("Time zone"), say("example|London"), panel.tap("panel-city"), MAX_TYPED)


def _menu(field: Field | ChannelField, tap: Tap) -> Control:
    if isinstance(field, ChannelField):
        return ChannelPicker(field.prompt, tap, field.chosen)
    return Picker(field.prompt, tap, field.choices, field.any_number)
