"""Trees."""

import math
from collections.abc import Iterator

from .foliage import clump, dots
from .palette import BLOSSOM, GREEN, INK, MOSS, NEEDLES, RUST, SNOW, WILLOW, Ramp, shade
from .paths import Point, leaf, oval, polygon
from .svg import Sprite


def trunk(sprite: Sprite) -> None:
    sprite.outlined(
        "M-40 10Q-18 2 -15 -24Q-11 -56 -26 -96H24Q10 -56 15 -22Q19 2 41 10Q24 14 13 7"
        "Q6 20 -6 9Q-22 16 -40 10Z",
        sprite.gradient("#9a7456", "#654540", "#33222e", sideways=True),
    )
    sprite.line("M-7 2Q-2 -26 -8 -56M6 0Q2 -21 5 -46M-15 0Q-10 -10 -10 -22", "#2e1e28", 1.6, 0.7)
    sprite.fill("M-33 8Q-19 1 -16 -14Q-12 -4 -15 4Q-24 9 -33 8Z", MOSS, 0.7)
    sprite.fill("M-18 -76H17L13 -36Q-2 -48 -14 -38Z", INK, 0.5)


def crown(sprite: Sprite, ramp: Ramp, y: float, spread: Point) -> None:
    rx, ry = spread
    sprite.fill(oval(0, y, rx + 12, ry + 12), ramp[0])
    rim = [
        (math.cos(angle) * rx * sprite.pick(0.92, 1.04), math.sin(angle) * ry)
        for angle in (math.tau * index / 10 for index in range(10))
    ]
    heart = [(0.4 * rx, 0.15 * ry), (-0.36 * rx, 0.2 * ry)]
    heart += [(0.38 * rx, -0.55 * ry), (-0.17 * rx, -0.52 * ry)]
    for spots, radius in ((sorted(rim, key=lambda spot: -spot[1]), 29), (heart, 33)):
        for dx, dy in spots:
            brightness = 0.42 - dy / 300 - dx / 600
            clump(sprite, (dx, y + dy), radius + sprite.jitter(3), ramp, brightness)


def _broadleaf(name: str, ramp: Ramp, spread: Point, blossom: int = 0) -> Sprite:
    sprite = Sprite(name, (240, 256), (120, 236))
    y = -76 - spread[1]
    trunk(sprite)
    crown(sprite, ramp, y, spread)
    dots(sprite, (0, y - 4), (spread[0] + 12, spread[1] + 10), blossom, "#ffdce6")
    return sprite


def _fronds(sprite: Sprite, reach: float, count: int, drop: float, brightness: float) -> None:
    """A curtain of the willow's hanging strands."""
    for layer in range(3):
        data = ""
        for index in range(layer, count, 3):
            across = 2 * index / (count - 1) - 1
            top = -150 + 26 * (1 - across**2) + sprite.jitter(6)
            length = drop * (0.45 + 0.55 * abs(across)) * sprite.pick(0.8, 1.1)
            for step in range(int(length / 8)):
                x = across * (reach + 16 * math.sqrt(step * 8 / drop))
                side = 1 if step % 2 else -1
                data += leaf(x + side * 1.5, top + step * 8, math.pi / 2 - side * 0.3, 16, 0.3)
        sprite.fill(data, shade(WILLOW, brightness + layer * 0.11))


def _willow() -> Sprite:
    sprite = Sprite("willow", (224, 250), (112, 230))
    _fronds(sprite, 70, 17, 120, 0.08)
    trunk(sprite)
    sprite.fill(oval(0, -140, 82, 52), WILLOW[0])
    _fronds(sprite, 84, 25, 128, 0.36)
    tufts = ((-58, -152), (58, -152), (-22, -140), (24, -140), (32, -178), (-34, -178), (0, -188))
    for x, y in tufts:
        clump(sprite, (x, y), 30, WILLOW, 0.4 - (y + 150) / 300 - x / 600)
    return sprite


def _bough_row(sprite: Sprite, tier: int, share: float) -> None:
    """One fan of a pine's boughs, reaching `share` of the way from the tier's top to its hem."""
    hem, top, reach = _tier(tier)
    count = int(reach * share / 3.2) + 3
    by_tone: dict[int, str] = {}
    for index in range(count):
        across = 2 * index / (count - 1) - 1
        x = across * reach * share + sprite.jitter(2)
        y = top + (hem - top + (1 - across**2) * (14 - tier)) * share + sprite.jitter(3)
        x0, y0 = x * 0.35, y - 30 * share - 4
        middle = (x + x0) / 2
        brightness = 0.54 + tier * 0.035 - across * 0.25 - (1 - share) * 0.42
        tone = round((brightness + sprite.jitter(0.07)) * 9)
        bough = f"M{x0} {y0}Q{middle + 7} {y - 12} {x} {y}Q{middle - 7} {y - 6} {x0} {y0}Z"
        by_tone[tone] = by_tone.get(tone, "") + bough
    for tone, data in sorted(by_tone.items()):
        sprite.fill(data, shade(NEEDLES, tone / 9))


def _tier(tier: int) -> tuple[float, float, float]:
    """The hem, top and half width of a pine's tier, counted from the ground."""
    hem = -40 - tier * 27
    return hem, hem - 52 + tier * 1.5, 70 - tier * 9.3


def _tier_snow(sprite: Sprite, tier: int) -> None:
    hem, top, reach = _tier(tier)
    reach *= 0.88
    lobes = max(2, int(reach / 8))
    data = f"M0 {top}Q{reach * 0.45} {hem - 24} {reach} {hem - 8}"
    for index in range(1, lobes + 1):
        across = 1 - 2 * index / lobes
        x, y = across * reach, hem - 8 + (1 - across**2) * sprite.pick(0, 7)
        data += f"Q{x + reach / lobes} {y + sprite.pick(7, 15)} {x} {y}"
    data += f"Q{-reach * 0.45} {hem - 24} 0 {top}Z"
    sprite.fill(data, sprite.gradient(SNOW[4], SNOW[3], SNOW[1], sideways=True))


def pine(name: str, snowy: bool) -> Sprite:
    sprite = Sprite(name, (156, 270), (78, 252))
    bark = sprite.gradient("#7c5a44", "#4a3234", "#33222e", sideways=True)
    sprite.outlined("M-22 8Q-11 0 -9 -45H9Q11 0 22 8Q12 11 7 8Q0 16 -7 8Q-13 11 -22 8Z", bark)
    for tier in range(7):
        hem, top, reach = _tier(tier)
        sprite.fill(f"M0 {top}L{-reach} {hem}Q0 {hem + 28} {reach} {hem}Z", NEEDLES[0], 0.85)
        for share in (1.0,) if snowy else (1.0, 0.74, 0.48):
            _bough_row(sprite, tier, share)
        if snowy:
            _tier_snow(sprite, tier)
    return sprite


def _limb(sprite: Sprite, start: Point, angle: float, length: float, width: float) -> str:
    """A crooked, tapering limb with all its twigs."""
    x, y = start
    bend = sprite.random.choice((-0.2, 0.2))
    left: list[Point] = []
    right: list[Point] = []
    twigs = ""
    for step in range(7):
        half = width * (1 - step / 6.4) / 2
        nx, ny = math.sin(angle) * half, -math.cos(angle) * half
        left.append((x + nx, y + ny))
        right.append((x - nx, y - ny))
        if step in (2, 3, 4) and half > 1.9:
            fork = angle + (0.85 if step % 2 else -0.85)
            twigs += _limb(sprite, (x, y), fork, length * 0.45, half * 1.4)
        angle += bend * (1 if step % 4 < 2 else -1.3) + sprite.jitter(0.12)
        x, y = x + math.cos(angle) * length / 6, y + math.sin(angle) * length / 6
    return polygon(left + right[::-1]) + twigs


def _dead_tree() -> Sprite:
    sprite = Sprite("dead_tree", (232, 236), (120, 216))
    wood = _limb(sprite, (-4, -66), -2.5, 104, 17) + _limb(sprite, (5, -76), -0.72, 106, 17)
    wood += _limb(sprite, (0, -80), -1.62, 122, 21)
    wood += "M-38 10Q-14 0 -15 -28Q-17 -56 -10 -86H11Q17 -56 14 -26Q16 2 39 10Q22 13 12 7"
    wood += "Q5 19 -6 9Q-20 15 -38 10Z"
    sprite.line(wood, INK, 2.6)
    sprite.fill(wood, sprite.gradient("#b0a094", "#9c887c", "#6c585a", "#64545a", sideways=True))
    sprite.line("M-8 4Q-5 -14 -9 -30M7 2Q3 -12 7 -28M-7 -62Q-2 -80 -3 -104", "#33222e", 1.4, 0.7)
    sprite.outlined("M0 -60Q9 -50 6 -38Q0 -31 -6 -38Q-8 -50 0 -60Z", INK, 2, "#a8968a")
    sprite.outlined("M13 -22q13 -5 13 3q-6 3 -13 1ZM14 -13q9 -3 9 2q-4 2 -8 1Z", "#dcb27c", 1)
    return sprite


def sprites() -> Iterator[Sprite]:
    yield _broadleaf("oak", GREEN, (76, 56))
    yield _broadleaf("maple", RUST, (68, 60))
    yield _broadleaf("plum", BLOSSOM, (72, 48), blossom=34)
    yield _willow()
    yield pine("pine", snowy=False)
    yield pine("snow_pine", snowy=True)
    yield _dead_tree()
