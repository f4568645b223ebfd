"""A picture that is late holds nothing up."""

import time
from functools import partial

from bot.chat.messages.pictures import picture as table_picture
from bot.chat.messages.pictures.drawing import Drawing
from bot.chat.messages.pictures.picture import PictureRation, TablePicture
from bot.chat.screens.screen import Picture, Screen
from bot.load import Load


async def test_a_table_goes_as_text_while_its_picture_is_late_and_then_with_it(monkeypatch):
    monkeypatch.setattr(table_picture, "LATE", 0.05)
    picture = TablePicture(PictureRation(Load()))
    Drawing(partial(time.sleep, 1))
    screen = Screen("Ana to play", picture=Picture.of("", bytes, 3))
    assert await picture.prepare(screen, rationed=True) == (Screen("Ana to play"), True)
    monkeypatch.setattr(table_picture, "LATE", 30)
    assert await picture.prepare(screen, rationed=True) == (screen.with_file(bytes(3)), False)
