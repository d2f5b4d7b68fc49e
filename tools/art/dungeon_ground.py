"""Possess's floors, kept quiet so that telegraphs read on them, and what is strewn there."""

import math
from collections.abc import Iterator

from .dungeon_parts import BASALT, BILE, BRASS, GRIT, SLATE
from .ground import raised, streaks
from .palette import WOOD, Ramp, mix, shade
from .paths import Point, blade, box, leaf, moved, oval, polygon, rounded
from .paving import cut
from .svg import Sprite
from .tiling import SIDE, Texture, copies, wrapped

_TONES = 5


def crack(sprite: Sprite, x: float, y: float) -> str:
    way = sprite.pick(0, math.tau)
    turns = (way + sprite.jitter(0.9) for _ in range(4))
    return f"M{x} {y}" + "".join(f"l{7 * math.cos(a)} {5 * math.sin(a)}" for a in turns)


def _lay(texture: Texture, stones: list[str], dark: str, light: str, edge: str) -> None:
    """Stones in a few tones, each lit along its top."""
    texture.random.shuffle(stones)
    texture.fill(moved("".join(stones), -0.3, -1.2), edge)
    for tone in range(_TONES):
        texture.fill("".join(stones[tone::_TONES]), mix(dark, light, tone / (_TONES - 1)))


def crazed(texture: Texture, grid: tuple[int, int], gap: float, softness: float) -> list[str]:
    """Path data for uneven stones that fit together, so many across and down."""
    columns, rows = grid
    reach = 1.1 * SIDE / min(grid)
    centres = [((column + row % 2 / 2 + texture.jitter(0.36)) * SIDE / columns % SIDE,
                (row + 0.5 + texture.jitter(0.34)) * SIDE / rows)
               for row in range(rows) for column in range(columns)]
    everywhere = [(x + dx, y + dy) for x, y in centres for dx, dy in copies((x, y), 2 * reach)]
    stones = []
    for x, y in centres:
        cell: list[Point] = [(x - reach, y - reach), (x + reach, y - reach),
                             (x + reach, y + reach), (x - reach, y + reach)]
        for neighbour in everywhere:
            if 0 < math.dist((x, y), neighbour) < 2 * reach:
                cell = cut(cell, (x, y), neighbour, gap)
        stones.append(wrapped(rounded(cell, softness), (x, y), reach))
    return stones


def coursed(texture: Texture, heights: tuple[int, ...], gap: float) -> list[str]:
    """Path data for slabs of uneven length, in rows of those heights."""
    slabs, y = [], 9.0
    for height in heights:
        count = round(SIDE / (height * texture.pick(1.3, 1.9)))
        start = texture.pick(0, SIDE)
        joints = [start + (index + texture.jitter(0.28)) * SIDE / count for index in range(count)]
        for left, right in zip(joints, joints[1:] + [joints[0] + SIDE]):
            x, length = left % SIDE, right - left
            corners = ((x + gap, y + gap), (x + length - gap, y + gap),
                       (x + length - gap, y + height - gap), (x + gap, y + height - gap))
            worn = [(cx + texture.jitter(1), cy + texture.jitter(1)) for cx, cy in corners]
            slab = rounded(worn, texture.pick(0.06, 0.17))
            slabs.append(wrapped(slab, (x + length / 2, y + height / 2), length / 2 + 4))
        y += height
    return slabs


def _weathered(texture: Texture, dark: str, light: str) -> Texture:
    texture.mottle(dark, 0.2)
    texture.fill(texture.patches(6, 13, 6), light, 0.1)
    texture.fill(texture.patches(12, 3, 1.6), dark, 0.2)
    texture.line(texture.strewn(4, 30, lambda x, y: crack(texture, x, y)), dark, 1.1, 0.6)
    return texture


def _flagstones() -> Sprite:
    texture = Texture("flagstones", "#56525e")
    texture.fill(texture.patches(5, 30, 22), "#5c7c48", 0.5)
    slabs = coursed(texture, (42, 30, 38, 46, 32, 40, 34, 44, 36, 42), 1.3)
    _lay(texture, slabs, "#76747e", "#8c8888", "#9e9a98")
    return _weathered(texture, GRIT[1], GRIT[4])


def _cobbles() -> Sprite:
    texture = Texture("cobbles", "#5a5258")
    _lay(texture, crazed(texture, (15, 20), 2.6, 0.36), "#7c7474", "#968a80", "#a89e94")
    texture.mottle(GRIT[1], 0.2)
    return texture


def _boards() -> Sprite:
    texture = Texture("boards", WOOD[0])
    planks = [wrapped(box(x + y * 4.3 % 128, y + 0.7, 126.6, 14.6, 1.5),
                      (x + y * 4.3 % 128 + 64, y + 8), 64)
              for y in range(0, SIDE, 16) for x in range(0, SIDE, 128)]
    _lay(texture, planks, "#765640", "#92704e", "#a07c58")
    texture.fill(streaks(texture, 12, 50, 1.1), WOOD[1], 0.5)
    return texture


def _earth() -> Sprite:
    texture = Texture("earth", "#7e6c5a")
    texture.mottle("#60504a", 0.35)
    raised(texture, texture.patches(7, 20, 7), "#8c7a64", "#54463f", 0.4)
    texture.fill(streaks(texture, 9, 24, 1.7), "#54463f", 0.4)
    raised(texture, texture.patches(8, 2.6, 1.8), "#a09484", "#4a3e3c", 0.6)
    return texture


def _bedrock() -> Sprite:
    texture = Texture("bedrock", "#586270")
    _lay(texture, crazed(texture, (5, 8), 2.4, 0.2), "#6a7480", "#78828a", "#8a949a")
    raised(texture, texture.patches(5, 22, 9), "#7e888e", SLATE[1], 0.35)
    return _weathered(texture, SLATE[1], SLATE[4])


def _moss() -> Sprite:
    texture = Texture("moss", "#4c7458")
    texture.mottle("#345850", 0.35)
    raised(texture, texture.patches(11, 11, 6), "#5e8a5c", "#2c4c48", 0.5)
    texture.fill(texture.patches(16, 2, 1.4), "#90b870", 0.4)
    return texture


def _silk() -> Sprite:
    texture = Texture("silk", "#767c86")

    def thread(x: float, y: float) -> str:
        dx, dy = texture.jitter(44), texture.jitter(26)
        return f"M{x - dx} {y - dy}q{dx} {dy + 9} {2 * dx} {2 * dy}"

    texture.mottle("#a8acac", 0.3)
    texture.line(texture.strewn(9, 50, thread), "#a0a6a8", 4, 0.25)
    texture.line(texture.strewn(12, 50, thread), "#c4c8c4", 0.9, 0.45)
    return texture


def _liquid(name: str, dark: str, middle: str, light: str) -> Sprite:
    texture = Texture(name, middle)
    texture.mottle(dark, 0.4)
    texture.fill(streaks(texture, 7, 80, 6), dark, 0.35)
    texture.fill(streaks(texture, 7, 56, 3.4), light, 0.22)
    texture.fill(streaks(texture, 6, 26, 1.4), light, 0.55)
    return texture


def _marble() -> Sprite:
    texture = Texture("marble", "#463c58")
    across, down = SIDE / 5, SIDE / 7
    lozenges: tuple[list[str], list[str]] = ([], [])
    for row in range(14):
        for column in range(5):
            x, y = (column + row % 2 / 2) * across, row * down / 2
            rx, ry = across / 2 - 1.6, down / 2 - 1.3
            shape = rounded([(x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y)], 0.06)
            lozenges[row % 2].append(wrapped(shape, (x, y), across / 2))
    _lay(texture, lozenges[0], "#625874", "#6c627e", "#807692")
    _lay(texture, lozenges[1], "#746a84", "#7e748c", "#90869e")
    return _weathered(texture, BASALT[1], BASALT[4])


def _inlay() -> Sprite:
    texture = Texture("inlay", "#665a6c")
    _lay(texture, crazed(texture, (19, 24), 1.8, 0.14), "#908494", "#ac9c98", "#b4a8a4")
    texture.fill(texture.patches(8, 4, 3), BRASS[2], 0.35)
    texture.mottle(BASALT[1], 0.2)
    return texture


def _carpet() -> Sprite:
    """Not red, which is the colour of telegraphs."""
    texture = Texture("carpet", "#3c6c74")
    knots = [(x + y % 64 * 0.75, y) for y in range(0, SIDE + 1, 32) for x in range(0, SIDE + 1, 48)]
    texture.line("".join(f"M{x} {y - 14}l12 14l-12 14l-12 -14z" for x, y in knots),
                 "#28485c", 2, 0.6)
    texture.fill("".join(f"M{x} {y - 5}l4 5l-4 5l-4 -5z" for x, y in knots), BRASS[2], 0.4)
    texture.mottle("#1c3044", 0.25)
    return texture


def _cliff(name: str, ramp: Ramp, is_built: bool) -> Sprite:
    texture = Texture(name, ramp[0])
    stones = coursed(texture, (16,) * 24, 1) if is_built else crazed(texture, (14, 5), 3, 0.15)
    _lay(texture, stones, shade(ramp, 0.3), shade(ramp, 0.55), ramp[3])
    return texture


def sprites() -> Iterator[Sprite]:
    for paint in (_flagstones, _cobbles, _boards, _earth, _bedrock, _moss, _silk, _marble, _inlay,
                  _carpet):
        yield paint()
    yield _liquid("sludge", "#38502c", "#54703a", BILE[3])
    yield _liquid("water", "#244c64", "#346c7c", "#9ce0d8")
    yield _liquid("ichor", "#244440", "#406c54", "#b8f0a8")
    yield _cliff("pit", GRIT, True)
    yield _cliff("chasm", SLATE, False)
    yield _cliff("abyss", BASALT, True)


def _flame(name: str, tip: str, body: str, heart: str) -> Sprite:
    sprite = Sprite(name, (64, 92), (32, 88))
    sprite.fill("M0 0q-28 -2 -24 -30q2 -10 7 -16q0 10 6 12q-6 -22 8 -36q5 -7 3 -16q18 18 12 42"
                "q7 -4 8 -13q11 22 6 38q-5 19 -26 19z", sprite.gradient(tip, body, body))
    sprite.fill("M0 -1q-18 -3 -14 -23q4 4 8 2q-3 -20 8 -34q0 16 8 24q4 -2 6 -7q8 36 -16 38z", heart)
    sprite.fill("M0 -2q-11 -4 -5 -15q5 -6 6 -14q13 24 -1 29z", "#fffde8")
    return sprite


def strewn() -> Iterator[Sprite]:
    pebble, stalk, sprig, bubble = (
        Sprite(name, (28, 24), (14, 16)) for name in ("pebble", "stalk", "sprig", "bubble"))
    stone = polygon([(-5, 1), (-3, -3), (2, -4), (5, -1), (4, 2), (-1, 3)])
    pebble.fill(moved(stone, 0.6, 1.6), GRIT[0], 0.6)
    pebble.fill(stone, pebble.gradient(GRIT[3], GRIT[2]))
    stalk.fill(leaf(0, -3, 0.4, 20, 0.09) + leaf(2, -1, -0.5, 15, 0.11), "#c0a460", 0.8)
    blades = "".join(blade(x, 0, x * 1.2, 11 - abs(x), 3) for x in (-4, 0, 4))
    sprig.fill(blades, sprig.gradient("#8cb468", "#3c6448"))
    bubble.outlined(oval(0, -3, 4.4, 3.6), BILE[2], 0.8, BILE[3])
    bubble.fill(oval(-1.4, -4.4, 1.4, 1), BILE[4])
    yield from (pebble, stalk, sprig, bubble)
    yield _flame("flame", "#e8402a", "#ff8a28", "#ffd860")
    yield _flame("green_flame", "#20a060", "#60e050", "#d0ff80")
