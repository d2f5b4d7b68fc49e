"""What the college's buildings are put together from."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from .neon import Fixture, spokes
from .palette import GOLD, GREEN, INK, IRON, MOSS, RUST, Ramp, mix, shade
from .paths import Point, box, leaf, moved, oval, polygon
from .quad_letters import text_width, write
from .svg import Sprite

Area = tuple[float, float, float, float]  # left, top, width and height

BRICK: Ramp = ("#4a2430", "#8c4038", "#bc6448", "#dc9068", "#f4c498")
LIMESTONE: Ramp = ("#5c4c58", "#9c8880", "#d0bca0", "#eee0c0", "#fff8e4")
VERDIGRIS: Ramp = ("#16303c", "#2c5c64", "#4c9088", "#84c0a8", "#d0ecd0")
CEMENT: Ramp = ("#403c50", "#747080", "#a4a0a4", "#ccc8c4", "#eeeae0")
WARM = ("#fff2b0", "#ffb04c")
UNLIT = ("#56628c", "#262644")
CREAM = "#fff0cc"
TILE = 48
_RISE = 3 * TILE


@contextmanager
def standing(name: str, width: int, depth: int) -> Iterator[Fixture]:
    """A building on a foot of that many tiles, drawn from the ground at its door."""
    front = depth * TILE // 2
    hall = Fixture(name, width * TILE // 2 + 10, front + _RISE, front + 8)
    with hall.placed(0, front), hall.glow.placed(0, front):
        yield hall


def arch(x: float, foot: float, width: float, height: float) -> str:
    r = width / 2
    return f"M{x - r} {foot}v{r - height}a{r} {r} 0 0 1 {width} 0v{height - r}z"


def rod(sprite: Sprite, data: str, colour: str, width: float) -> None:
    sprite.line(data, INK, width + 2.4)
    sprite.line(data, colour, width)


def cog(x: float, y: float, radius: float, teeth: int = 10) -> str:
    reach = (radius, radius, radius * 0.78, radius * 0.78) * teeth
    return polygon([(x + dx * r, y + dy * r) for (dx, dy), r in zip(spokes(4 * teeth), reach)])


def bricks(sprite: Sprite, area: Area, ramp: Ramp = BRICK, size: Point = (18, 8)) -> None:
    left, top, width, height = area
    rows = round(height / size[1])
    step = height / rows
    tones = [""] * 4
    for row in range(rows):
        x = left - row % 2 * size[0] / 2
        while x < left + width - 2:
            start, end = max(x, left), min(x + size[0], left + width)
            brick = box(start + 0.5, top + row * step + 0.5, end - start - 1, step - 1)
            tones[sprite.random.randrange(4)] += brick
            x += size[0]
    sprite.fill(box(*area), shade(ramp, 0.27))
    for tone, data in enumerate(tones):
        sprite.fill(data, shade(ramp, 0.44 + tone * 0.055))
    sprite.line(box(*area), INK, 1.5)


def ledge(sprite: Sprite, area: Area, ramp: Ramp = LIMESTONE) -> None:
    """A band of stone that shades the wall beneath it."""
    left, top, width, height = area
    sprite.fill(box(left + 3, top + height, width - 6, 5), INK, 0.28)
    sprite.outlined(box(*area, 1.5), sprite.gradient(ramp[3], ramp[2]), 1.3)
    sprite.line(f"M{left + 2} {top + 1.8}h{width - 4}", ramp[-1], 1.1, 0.8)


def hipped_roof(sprite: Sprite, area: Area, inset: float, ramp: Ramp) -> None:
    left, top, width, height = area
    right, eave = left + width, top + height
    sprite.fill(box(left + 6, eave, width - 12, 13), INK, 0.35)
    corners = [(left, eave), (left + inset, top), (right - inset, top), (right, eave)]
    sprite.outlined(polygon(corners), ramp[0])
    rows = round(height / 12)
    for row in range(rows):
        y, edge = eave - (row + 1) * height / rows, left + inset * (row + 0.5) / rows
        span = width - 2 * (edge - left)
        count = max(2, round(span / 17)) + row % 2
        step = span / count
        tones = [""] * 4
        for index in range(count):
            tile = f"M{edge + index * step} {y}h{step}v{9 + sprite.jitter(1)}q0 7 {-step / 2} 7"
            tone = 3 if sprite.pick(0, 1) < 0.05 else sprite.random.randrange(3)
            tones[tone] += tile + f"q{-step / 2} 0 {-step / 2} -7z"
        sprite.fill(moved("".join(tones), 0, 3), ramp[0], 0.4)
        for tone, data in enumerate(tones):
            colour = shade(ramp, 0.4 + 0.2 * row / rows + tone * 0.06)
            sprite.outlined(data, mix(colour, MOSS, 0.4 * (tone == 3)), 0.8, ramp[0])
    hips = f"M{left + 2} {eave}L{left + inset} {top}H{right - inset}L{right - 2} {eave}"
    rod(sprite, hips, ramp[2], 5)
    sprite.line(moved(hips, 0, -1), ramp[3], 1.3)


def flat_roof(sprite: Sprite, area: Area, ramp: Ramp = CEMENT) -> None:
    left, top, width, height = area
    sprite.outlined(box(*area, 3), ramp[3])
    inner = box(left + 7, top + 6, width - 14, height - 13, 2)
    sprite.outlined(inner, sprite.gradient(ramp[1], shade(ramp, 0.42)), 1)
    sprite.fill(box(left + 7, top + 6, width - 14, 8), ramp[0], 0.6)
    seams = (f"M{left + x} {top + 15}v{height - 23}" for x in range(40, int(width) - 12, 40))
    sprite.line("".join(seams), ramp[0], 1, 0.35)
    leaf_litter(sprite, (left + 14, top + 18, width - 28, height - 32), int(width / 9))


def leaf_litter(sprite: Sprite, area: Area, count: int, length: float = 8) -> None:
    left, top, width, height = area
    for colour in RUST[2:]:
        spots = [(sprite.pick(0, width), sprite.pick(0, height)) for _ in range(count // 3)]
        leaves = (leaf(left + x, top + y, sprite.pick(0, 6), length, 0.55) for x, y in spots)
        sprite.fill("".join(leaves), colour)


def glaze(hall: Fixture, panes: str, bars: str, light: tuple[str, str] = WARM) -> None:
    for layer in (hall,) if light is UNLIT else (hall, hall.glow):
        layer.outlined(panes, layer.gradient(*light), 1.2, "#3a2430")
        layer.line(bars, "#4a2c34", 1.6)


def windows(
    hall: Fixture, xs: tuple[float, ...], sill: float, size: Point,
    light: tuple[str, str] = WARM, arched: bool = True,
) -> None:
    width, height = size

    def openings(margin: float) -> str:
        wide, tall = width + 2 * margin, height + margin
        if arched:
            return "".join(arch(x, sill, wide, tall) for x in xs)
        return "".join(box(x - wide / 2, sill - tall, wide, tall) for x in xs)

    hall.outlined(openings(4), LIMESTONE[3], 1.2)
    rails = range(14, int(height) - 8, 14)
    bars = "".join(f"M{x} {sill}v{-height}" for x in xs)
    bars += "".join(f"M{x - width / 2} {sill - up}h{width}" for x in xs for up in rails)
    glaze(hall, openings(0), bars, light)
    sills = "".join(box(x - width / 2 - 6, sill, width + 12, 5, 1) for x in xs)
    hall.fill(moved(sills, 0, 3), INK, 0.3)
    hall.outlined(sills, LIMESTONE[3], 1.1)


def doorway(hall: Fixture, ramp: Ramp, light: tuple[str, str] = WARM) -> None:
    hall.outlined(arch(0, -6, 66, 88), hall.gradient(LIMESTONE[3], LIMESTONE[2]))
    hall.outlined(box(-26, -60, 52, 54), hall.gradient(ramp[2], ramp[1]))
    panels = "".join(box(x, y, 15, 17, 1) for x in (-20.5, 5.5) for y in (-54, -29))
    hall.outlined(panels, shade(ramp, 0.3), 1, ramp[0])
    hall.line("M0 -60V-6", INK, 1.4)
    hall.outlined(oval(-4, -33, 2.2, 2.2) + oval(4, -33, 2.2, 2.2), GOLD, 0.8)
    fan = "M-26 -61a26 26 0 0 1 52 0z"
    glaze(hall, fan, "M0 -61v-26M0 -61l-18 -18M0 -61l18 -18M-9 -61a9 9 0 0 1 18 0", light)
    hall.outlined(box(-4.5, -98, 9, 11, 1), LIMESTONE[4], 1.1)
    steps(hall, 38)


def steps(sprite: Sprite, half: float) -> None:
    for y, reach in ((-9, half), (-3, half + 6)):
        paint = sprite.gradient(LIMESTONE[3], LIMESTONE[2], LIMESTONE[1])
        sprite.outlined(box(-reach, y, 2 * reach, 7, 2), paint, 1.2)


def chained(sprite: Sprite) -> None:
    links = "".join(
        oval(x, -38 + side * x * 0.55, 3.8, 2.8) for side in (-1, 1) for x in range(-30, 31, 5)
    )
    rod(sprite, links, "#d0d4e4", 1.3)
    rod(sprite, "M-5 -36v-5a5 5 0 0 1 10 0v5", IRON[3], 2.4)
    sprite.outlined(box(-9, -37, 18, 16, 3), GOLD)
    sprite.line("M0 -31v5", INK, 2.6)


def name_board(hall: Fixture, text: str, y: float, height: float, board: str, lit: bool) -> None:
    half = text_width(text, height) / 2 + 10
    hall.fill(box(-half, y - height / 2, 2 * half, height + 10, 3), INK, 0.3)
    hall.outlined(box(-half, y - height / 2 - 6, 2 * half, height + 12, 3), board)
    hall.line(box(2.5 - half, y - height / 2 - 3.5, 2 * half - 5, height + 7, 2), GOLD, 0.9)
    for layer in (hall, hall.glow) if lit else (hall,):
        write(layer, text, (0, y), height, CREAM)


def lanterns(hall: Fixture, xs: tuple[float, ...], y: float) -> None:
    caps = (f"M{x - 7} {y - 7}l7 -7l7 7z" + box(x - 3, y + 7, 6, 4) for x in xs)
    hall.outlined("".join(caps), IRON[1], 1.1)
    for x in xs:
        hall.glow.fill(oval(x, y, 22, 22), hall.glow.haze("#ffc060", 0.5))
    glaze(hall, "".join(f"M{x - 5.5} {y - 7}h11l-2 14h-7z" for x in xs), "")


def column(sprite: Sprite, x: float, foot: float, size: Point, ramp: Ramp = LIMESTONE) -> None:
    width, height = size
    left, top = x - width / 2, foot - height
    sprite.fill(box(left + 5, top, width, height), INK, 0.28)
    shaft = sprite.gradient(ramp[2], ramp[4], ramp[3], ramp[1], sideways=True)
    sprite.outlined(box(left, top, width, height), shaft, 1.2)
    flutes = (f"M{left + width * share} {top}v{height}" for share in (0.27, 0.5, 0.73))
    sprite.line("".join(flutes), ramp[1], width / 18, 0.5)
    cap = width * 0.3
    ends = "".join(box(left - cap * 0.7, y, width + cap * 1.4, cap, 1) for y in (top, foot - cap))
    scrolls = "".join(oval(x + dx, top + cap, cap * 0.7, cap * 0.7) for dx in (-2 * cap, 2 * cap))
    sprite.outlined(ends + scrolls, ramp[3], 1.1)


def ivy(sprite: Sprite, root: Point, size: Point, ramp: Ramp = GREEN) -> None:
    """It climbs from `root`, thinning as it goes."""
    spread, height = size
    for brightness in (0.18, 0.42, 0.6, 0.78):
        leaves = ""
        for _ in range(int(spread * height / 55 * (1.2 - brightness))):
            up = sprite.pick(0, 1) ** 1.25
            x = root[0] + sprite.jitter(spread) * (1 - 0.55 * up) + 3 * math.sin(up * 11)
            leaves += leaf(x, root[1] - up * height, sprite.pick(0.5, 2.6), 10, 0.65)
        sprite.fill(leaves, shade(ramp, brightness))


def chimney(sprite: Sprite, x: float, foot: float, height: float) -> None:
    top = foot - height
    sprite.fill(box(x - 8, foot - 22, 30, 28, 4), INK, 0.3)
    sprite.outlined(box(x - 10, top - 12, 8, 12) + box(x + 2, top - 12, 8, 12), BRICK[3], 1.2)
    bricks(sprite, (x - 14, top, 28, height), size=(14, 7))
    ledge(sprite, (x - 17, top - 3, 34, 7))


def swag(start: Point, end: Point, sag: float, count: int) -> tuple[str, list[Point]]:
    """A hanging cord, and evenly spaced places along it."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    shares = [(index + 0.5) / count for index in range(count)]
    spots = [(x + dx * t, y + dy * t + 4 * sag * t * (1 - t)) for t in shares]
    return f"M{x} {y}q{dx / 2} {dy / 2 + 2 * sag} {dx} {dy}", spots


def bunting(sprite: Sprite, start: Point, end: Point, size: float) -> None:
    cord, spots = swag(start, end, size * 1.2, int(abs(end[0] - start[0]) / size / 1.15))
    sprite.line(cord, INK, 1.2)
    for index, colour in enumerate(("#d8485c", CREAM, "#f0c060", "#48a494")):
        flags = (f"M{x - size / 2} {y}h{size}l{-size / 2} {size}z" for x, y in spots[index::4])
        sprite.outlined("".join(flags), colour, 0.9)
