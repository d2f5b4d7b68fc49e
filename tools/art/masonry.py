"""Stones and beams that walls, roofs and props share."""

from .palette import INK, MORTAR, ROCK, STONE, WOOD, Ramp, shade
from .paths import Point, box, moved, polygon
from .svg import Sprite


def block(
    sprite: Sprite, corner: Point, size: Point, brightness: float, ramp: Ramp = STONE
) -> None:
    """A dressed stone, lit along its top, that leaves room for mortar inside `size`."""
    (x, y), (width, height) = corner, size
    sprite.fill(box(x + 0.6, y + 0.6, width - 1.2, height - 1.2, 4), shade(ramp, brightness))
    if width > 8:
        sprite.fill(box(x + 3, y + 1.7, width - 7, 1.4), shade(ramp, brightness + 0.22))


def course(sprite: Sprite, corner: Point, size: Point, brightness: float) -> None:
    """A row of stones of uneven length that exactly fills `size`."""
    (x, y), (width, height) = corner, size
    end = x + width
    while x < end - 0.1:
        length = height * sprite.pick(1.2, 2.2)
        if end - x - length < height * 0.8:
            length = end - x
        block(sprite, (x, y), (length, height), brightness + sprite.jitter(0.15))
        x += length


def stonework(sprite: Sprite, corner: Point, size: Point, rows: int, brightness: float) -> None:
    """A mortared panel that darkens toward the ground."""
    (x, y), (width, height) = corner, size
    sprite.outlined(box(x, y, width, height, 3), MORTAR, 1.2)
    step = height / rows
    for row in range(rows):
        course(sprite, (x, y + row * step), (width, step), brightness - row * 0.04)


def crag(sprite: Sprite, centre: Point, radii: Point, brightness: float) -> None:
    """A lump of rough rock, with a lit facet above and a dark one to the right."""
    (x, y), (rx, ry) = centre, radii
    corners = ((-1, 0.4), (-0.8, -0.5), (0, -1), (0.8, -0.6), (1, 0.3), (0.4, 0.9), (-0.5, 0.9))
    edge = [
        (x + rx * (across + sprite.jitter(0.14)), y + ry * (down + sprite.jitter(0.14)))
        for across, down in corners
    ]
    peak = (x + sprite.jitter(rx / 3), y + sprite.jitter(ry / 5))
    brightness += sprite.jitter(0.07)
    sprite.fill(polygon(edge), shade(ROCK, brightness - 0.1))
    sprite.fill(polygon([*edge[1:4], peak]), shade(ROCK, brightness + 0.14))
    sprite.fill(polygon([*edge[3:6], peak]), shade(ROCK, brightness - 0.24))
    sprite.line(polygon(edge), INK, 1.3)


def beam(sprite: Sprite, data: str, width: float = 7) -> None:
    """An outlined timber along a path that is absolute only in its `M`s."""
    sprite.line(data, INK, width + 2.5)
    sprite.line(data, "#684436", width)
    sprite.line(moved(data, -width / 6, -width / 6), WOOD[2], width * 0.3)
