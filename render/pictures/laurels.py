"""What a winner is celebrated with."""

from random import Random

from PIL import Image

from render.pictures.caches import ART, kept_in
from render.pictures.canvas import WIDTH, shadowed
from render.pictures.palette import BRASS, CREAM, GOLD, SUIT_COLOURS
from render.pictures.paths import box, star
from render.pictures.pen import Pen
from render.pictures.signs import crown


@kept_in(ART)
def winners_crown() -> Image.Image:
    pen = Pen.new(72, 60, scale=30)
    crown(pen, (GOLD, BRASS))
    return shadowed(pen.sprite(), blur=3, drop=2)


@kept_in(ART)
def confetti() -> Image.Image:
    pen, chance = Pen.new(WIDTH, 160), Random(8)
    colours = (GOLD, CREAM, "#ff7ac2", *(SUIT_COLOURS[suit] for suit in "RYGB"))
    for x in (*range(-430, -75, 11), *range(86, 440, 11)):
        flake = pen.at(x, chance.uniform(-70, 68), chance.uniform(0.6, 1.2), chance.uniform(0, 180))
        flake.fill(chance.choice((box(14, 6, 1), star(4, 9, 3.4))), chance.choice(colours))
    return pen.sprite()
