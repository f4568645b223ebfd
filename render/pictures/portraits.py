"""A player's round portrait: their avatar, their initials, or a house player's face."""

from io import BytesIO
from zlib import crc32

from cachetools import cached
from PIL import Image, ImageOps

from render.pictures.caches import ART, AVATARS, kept_in
from render.pictures.canvas import Canvas
from render.pictures.house import house_face
from render.pictures.names import initials, shown_name
from render.pictures.palette import NIGHT, lit
from render.pictures.paths import arc, polar
from render.pictures.pen import Pen
from render.players import Player

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MODES = ("RGB", "RGBA", "P", "L", "LA", "1")
_MOST_PIXELS = 1024 * 1024
_BEHIND = "#3b3f52"
_TINTS = ("#d9484f", "#d9731a", "#23945a", "#128c9c", "#3571e0", "#8a4fe0", "#cc3f91", "#66728f")
_BADGES = {
    "A": (36, 0, "#ffffff"),
    "B": (4, 45, "#7fd6ff"),
    "C": (4, 0, "#ffb3cf"),
    "D": (6, 0, "#b6f29b"),
    "E": (5, 0, "#ffc98a"),
}


def portrait(canvas: Canvas, player: Player, x: int, y: int, size: int, ring: str) -> None:
    canvas.tint(_disc(size + 2 * max(2, size // 22)), x, y, ring)
    if player.house is not None:
        canvas.stamp(_house(player.house, size), x, y)
    elif player.avatar and (small := _thumbnail(player.avatar, size)):
        # Straight to the decoder: opening the file would take longer than reading its pixels.
        avatar = Image.frombytes("RGB", (size, size), small, "jpeg", "RGB", "")
        canvas.image.paste(avatar, (x - size // 2, y - size // 2), _disc(size))
    else:
        name = shown_name(player)
        canvas.stamp(_blank(_TINTS[crc32(name.encode()) % len(_TINTS)], size), x, y)
        canvas.write(initials(name), x, y, round(size * 0.46), room=round(size * 0.9))
    if player.team:
        across, x, y = max(32, round(size * 0.44)), x + size * 3 // 8, y + size // 3
        canvas.stamp(_badge(player.team, across), x, y)
        canvas.write(player.team, x, y, round(across * 0.72), NIGHT, room=across)


@kept_in(ART)
def _badge(team: str, size: int) -> Image.Image:
    """Each team has a shape as well as a letter and a colour."""
    corners, turn, colour = _BADGES[team]
    pen, reach = Pen.new(size + 12, size + 12), size * (0.5 if corners > 8 else 0.62) - 1
    pen.fill([polar(reach, turn + 360 * n / corners) for n in range(corners)], colour, NIGHT, 3)
    return pen.sprite()


def asleep(canvas: Canvas, x: int, y: int, size: int) -> None:
    """Dims a portrait."""
    canvas.tint(_veil(size), x, y, NIGHT)


@kept_in(ART)
def _disc(size: int) -> Image.Image:
    return _blank(NIGHT, size).getchannel("A")


@kept_in(ART)
def _veil(size: int) -> Image.Image:
    return _disc(size).point(lambda level: level * 0.6)


@kept_in(ART)
def _blank(colour: str, size: int) -> Image.Image:
    pen = Pen.new(size, size)
    pen.disc(0, 0, size / 2, lit(colour))
    return pen.sprite()


@kept_in(ART)
def _house(house: int, size: int) -> Image.Image:
    pen = Pen.new(size, size, size / 100)
    house_face(pen, house)
    pen.trim(arc(50, 0, 360))
    return pen.sprite()


# Keyed by hash, so that the cache does not keep every original alive.
@cached(AVATARS, key=lambda avatar, size: (hash(avatar), len(avatar), size))
def _thumbnail(avatar: bytes, size: int) -> bytes:
    """Makes a JPEG a tenth the weight of its pixels and quick to open, or nothing of a bad file."""
    try:
        with Image.open(BytesIO(avatar), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS or image.mode not in _MODES:
                return b""
            pixels = image.convert("RGBA")
    except Exception:  # Pillow's decoders raise many kinds, and none may stop a game.
        return b""
    solid = Image.new("RGB", pixels.size, _BEHIND)
    solid.paste(pixels, mask=pixels)
    file = BytesIO()
    ImageOps.fit(solid, (size, size), Image.Resampling.HAMMING).save(file, "JPEG", quality=80)
    return file.getvalue()
