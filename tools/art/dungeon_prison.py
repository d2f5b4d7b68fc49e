"""What stands in Possess's prison, and what hangs on its walls."""

import math
from collections.abc import Iterator

from .dungeon_parts import (
    BILE, BONE, BRASS, GRIT, VOID, arch, bone, chain, drum, lengthwise, plinth, rod, skull,
    upright, with_glow,
)
from .masonry import beam
from .palette import CRIMSON, INK, IRON, STRAW, WOOD, mix, shade
from .paths import box, leaf, moved, oval
from .svg import Sprite


def _hangings() -> Iterator[Sprite]:
    torch = upright("torch", 14, 62, 0)
    torch.outlined("M0 -44l7 6v14l-7 7l-7 -7v-14z", IRON[1])
    torch.outlined("M-4 -50h8l-2.5 28h-3z", WOOD[2], 1.2)
    torch.outlined("M-9 -59l4 3l5 -3l5 3l4 -3l-3 12h-12z", IRON[2], 1.2)
    chains = upright("chains", 28, 76, 0)
    for x, drop in ((-16, -30), (16, -22)):
        chain(chains, (x, -66), (x, drop))
        rod(chains, oval(x, drop + 8, 5.5, 5), IRON[3], 2)
        chains.outlined(box(x - 5, -73, 10, 9, 2), IRON[2], 1)
    chain(chains, (-16, -66), (16, -66), 14)
    banner = upright("banner", 26, 80, 0)
    banner.outlined("M-17 -72h34v54l-6 -7l-5 12l-7 -10l-6 6l-4 -9l-6 6z",
                    banner.gradient(CRIMSON[1], CRIMSON[2], CRIMSON[1], sideways=True))
    banner.line(oval(0, -57, 6, 6) + "M0 -51v20M0 -33h6M0 -39h5", BRASS[2], 2.6)
    rod(banner, "M-22 -73h44", BRASS[1], 3)
    lances = upright("lances", 34, 84, 6)
    beam(lances, "M-27 -46h54M-27 -14h54", 5)
    for x in (-19, -6, 7, 20):
        rod(lances, f"M{x} 2v-62", WOOD[3], 2.2)
        lances.outlined(leaf(x, -68, -math.pi / 2, 22), IRON[3], 1)
    door = upright("cell_door", 34, 76, 4)
    door.outlined(arch(0, 1, 29, 73), GRIT[3])
    door.line("M-29 -16h8M21 -16h8M-29 -36h8M21 -36h8M-22 -62l6 5M22 -62l-6 5M0 -72v8", INK, 1.2)
    door.outlined(arch(0, 1, 21, 65), door.gradient(VOID, VOID, GRIT[0]))
    skull(door, 6, -8, 0.8, 14)
    rod(door, "M-14 -57v56M-5 -62v61M5 -62v61M14 -57v56M-20 -44h40M-20 -20h40", IRON[2], 2)
    yield from (torch, chains, banner, lances, door)


def _window() -> Iterator[Sprite]:
    body, glow = with_glow("window", 76, 80, 92)
    body.outlined(arch(0, -32, 20, 44), GRIT[3])
    body.outlined(box(-23, -35, 46, 6, 2), GRIT[3], 1.2)
    for sprite in (body, glow):
        sprite.outlined(arch(0, -37, 14, 33), sprite.gradient("#e8f4ff", "#88b0f0"), 1.2)
        sprite.line("M-5 -68v30M5 -68v30M-13 -51h26", INK, 2.6)
    for x in (-13, -3.5, 6):
        for reach in (50, 80, 110):
            glow.fill(f"M{x} -37h7l{reach * (0.32 + x / 90)} {reach}h{-7 - reach / 14}z",
                      "#b8d8ff", 0.055)
    yield from (body, glow)


def _outfall() -> Iterator[Sprite]:
    body, glow = with_glow("outfall", 40, 78, 26)
    body.outlined(oval(0, -44, 31, 30), GRIT[3])
    body.outlined(oval(0, -44, 23, 22), VOID)
    rod(body, "M-12 -62v36M0 -65v40M12 -62v36", IRON[2], 2.4)
    for sprite in (body, glow):
        sprite.outlined(oval(0, 13, 30, 9), BILE[2], 1, BILE[3])
        sprite.fill("M-18 -32q18 -5 36 0q-3 20 0 45q-18 6 -36 0q3 -25 0 -45z",
                    sprite.gradient(BILE[1], BILE[2], BILE[3]))
        sprite.line("M-10 -28v26M1 -22v32M10 -29v18", BILE[4], 1.4, 0.6)
        yield sprite


def _brazier() -> Iterator[Sprite]:
    body, glow = with_glow("brazier", 30, 54)
    rod(body, "M-10 -22q-12 12 -8 28M10 -22q12 12 8 28M0 -20v32M-15 -6q15 8 30 0", IRON[2], 3.4)
    body.outlined("M-24 -40h48q-3 24 -24 24t-24 -24z", lengthwise(body, IRON))
    body.outlined(oval(0, -40, 25, 9), IRON[3])
    for sprite in (body, glow):
        sprite.fill(oval(0, -40, 20, 6), "#e85820")
        sprite.fill("".join(oval(x, -39, 4, 2.4) for x in (-13, -4, 5, 13)), "#ffc850")
        sprite.line("M-12 -28l2 5M0 -26v6M12 -28l-2 5", "#ff9838", 2.2)
        yield sprite


def _pillar(name: str, height: int) -> Sprite:
    sprite = upright(name, 34, height + 42, 26)
    plinth(sprite, 21, (27, 13), 30, GRIT)
    rows = height // 20
    for row in range(rows):
        sprite.outlined(drum(0, -5 - row * 20, 21, 20), lengthwise(sprite, GRIT), 1.2)
        sprite.line(f"M{8 - row % 2 * 16} {4 - row * 20}v-18", GRIT[0], 1.1)
    sprite.fill(sprite.blob(-8, -2, 11, 6), BILE[1], 0.6)
    if name == "pillar":
        sprite.outlined(drum(0, -46, 22, 5), IRON[2], 1)
        rod(sprite, oval(0, -31, 5, 6), IRON[3], 1.6)
        plinth(sprite, 2 - height, (27, 11), 26, GRIT)
    else:
        sprite.outlined(f"M-21 {-5 - height}l8 -13l9 5l10 -11l15 19l-12 9l-10 -4l-11 4z", GRIT[3])
    return sprite


def _ironwork() -> Iterator[Sprite]:
    bars = upright("bars", 52, 72, 10)
    bars.outlined(box(-48, -5, 96, 11, 2), bars.gradient(GRIT[3], GRIT[1]))
    rod(bars, "".join(f"M{x} -58v56" for x in range(-42, 43, 12)))
    rod(bars, "M-48 -50h96M-48 -16h96", IRON[2], 3)
    bars.outlined("".join(f"M{x} -68l3.5 10h-7z" for x in range(-42, 43, 12)), IRON[3], 1)
    side = upright("bars_side", 12, 116, 52)
    side.outlined(box(-7, -48, 14, 96, 2), GRIT[2])
    for y in range(-42, 43, 12):
        rod(side, f"M0 {y}v-56")
        side.outlined(f"M0 {y - 68}l4 10h-8z", IRON[3], 1)
    cage = upright("cage", 38, 100, 26)
    cage.outlined(drum(0, 6, 31, 7), IRON[1])
    cage.outlined(oval(0, -1, 31, 14), STRAW[1])
    cage.line("M-19 -12v-54M0 -15v-60M19 -12v-54", IRON[0], 3)
    rod(cage, "M-4 -28v22M-12 -23q8 5 16 0M-11 -17q7 5 14 0M-4 -5l14 -9l7 16", BONE[2], 2.2)
    skull(cage, -6, -36, 1.1, -16)
    rod(cage, "".join(f"M{x} {12 - x * x / 75}V-52Q{x} -84 0 -86"
                      for x in (-30, -20, -7, 7, 20, 30)))
    rod(cage, "M-30 -52q30 18 60 0" + oval(0, -92, 5, 5), IRON[3])
    yield from (bars, side, cage)


def _stores() -> Iterator[Sprite]:
    barrel = upright("barrel", 24, 50, 16)
    barrel.outlined("M-16 -36h32q7 20 0 41q-16 12 -32 0q-7 -21 0 -41z", lengthwise(barrel, WOOD))
    barrel.line("M-7 -30q-3 20 0 39M7 -30q3 20 0 39", WOOD[0], 1)
    rod(barrel, "M-18 -25q18 11 36 0M-18 -5q18 12 36 0")
    barrel.outlined(oval(0, -36, 16, 8), WOOD[3])
    barrel.line(oval(0, -36, 12, 5.4) + "M-4 -41v10M4 -41v10", WOOD[1], 1)
    crates = upright("crates", 44, 80, 24)
    for x, foot, side in ((-19, 18, 36), (19, 20, 34), (-4, -22, 32)):
        left, top = x - side / 2, foot - side
        crates.outlined(box(left, top - 18, side, 19, 1), WOOD[3])
        crates.outlined(box(left, top, side, side, 1), WOOD[2])
        crates.outlined(box(left + 5, top + 5, side - 10, side - 10), WOOD[1], 1)
        crates.line(f"M{left + 6} {foot - 6}l{side - 12} {12 - side}", WOOD[2], 4)
        crates.line(f"M{left} {top - 12}h{side}M{left} {top - 6}h{side}", WOOD[1], 1)
    yield from (barrel, crates)


def _trestle(name: str, half: int, height: int) -> Sprite:
    sprite = upright(name, half + 12, 66, 28)
    beam(sprite, f"M{9 - half} 19v{-height}M{half - 9} 19v{-height}")
    sprite.outlined(box(-half, 12 - height, 2 * half, 14, 2), WOOD[1])
    sprite.outlined(box(-half, -20 - height, 2 * half, 39, 3), mix(WOOD[2], WOOD[3], 0.4))
    sprite.line(f"M{-half} {-7 - height}h{2 * half}M{-half} {6 - height}h{2 * half}", WOOD[1], 1.1)
    return sprite


def _furniture() -> Iterator[Sprite]:
    table = _trestle("table", 62, 26)
    for x, y in ((-38, -24), (30, -20)):
        table.outlined(oval(x, y, 12, 7), IRON[3], 1)
        table.outlined(box(x + 15, y - 17, 9, 12, 2), BRASS[2], 1)
    bone(table, -38, -25, -15, 7)
    table.outlined(oval(0, -32, 8, 4), BRASS[1], 1)
    table.outlined(box(-3, -50, 6, 18, 1), BONE[3], 1)
    rack = _trestle("rack", 52, 18)
    for x in (-44, 44):
        rack.outlined(box(x - 6, -44, 12, 44, 5), lengthwise(rack, WOOD))
        chain(rack, (x, -30), (x / 3, -26))
        chain(rack, (x, -10), (x / 3, -13))
    rod(rack, oval(44, 4, 11, 11) + "M29 4h30M44 -11v30", WOOD[3])
    cot = _trestle("cot", 45, 10)
    cot.outlined(box(-41, -31, 82, 35, 9), STRAW[2], 1.2)
    cot.outlined(box(-38, -28, 19, 27, 7), BONE[2], 1)
    cot.outlined("M-8 -32h48v42l-12 -4l-9 8l-12 -7l-17 4q6 -20 2 -43z", "#5c6478", 1.2)
    stocks = upright("stocks", 42, 66, 14)
    beam(stocks, "M-30 6v-62M30 6v-62M-36 7h12M24 7h12")
    stocks.outlined(box(-36, -52, 72, 27, 2), stocks.gradient(WOOD[3], WOOD[2]))
    stocks.line("M-36 -38h72", INK, 1.3)
    stocks.fill(oval(0, -38, 8, 8) + oval(-20, -38, 4, 4) + oval(20, -38, 4, 4), VOID)
    throne = upright("throne", 52, 122, 26)
    plinth(throne, 22, (47, 9), 36, GRIT)
    throne.outlined("M-30 -20v-76l8 -14l8 14l14 -22l14 22l8 -14l8 14v76z", lengthwise(throne, IRON))
    throne.outlined(arch(0, -24, 20, 62), throne.gradient(CRIMSON[2], CRIMSON[0]))
    plinth(throne, 6, (29, 16), 18, IRON)
    for x in (-32, 32):
        throne.outlined(box(x - 7, -42, 14, 48, 3), IRON[2])
        skull(throne, x, -40)
    yield from (table, rack, cot, stocks, throne)


def _cauldron() -> Iterator[Sprite]:
    body, glow = with_glow("cauldron", 40, 62, 24)
    rod(body, "M-20 0l-6 16M20 0l6 16", IRON[1], 6)
    body.outlined(oval(0, -14, 34, 29), lengthwise(body, IRON))
    body.outlined(oval(0, -34, 31, 14), IRON[3])
    for sprite in (body, glow):
        sprite.outlined(oval(0, -34, 25, 10), sprite.gradient(BILE[2], BILE[3]), 1)
        sprite.fill("M-14 -26h10v14q-3 5 -5 0v-7q-4 2 -5 -7z", BILE[3])
        sprite.outlined(oval(-9, -37, 5, 4) + oval(10, -33, 4, 3) + oval(4, -52, 3, 3), BILE[4],
                        0.8, BILE[2])
        yield sprite


def _grate(name: str, radius: int) -> Iterator[Sprite]:
    body, glow = with_glow(name, radius + 22, radius + 12, radius + 12)
    squash, step = 0.72, 9 + radius // 12
    body.fill(body.blob(0, 2, radius + 8, radius * squash + 6, 14), BILE[1], 0.35)
    body.outlined(oval(0, 0, radius + 7, radius * squash + 6), GRIT[3])
    chords = [(at, math.sqrt(radius**2 - at**2))
              for at in range(-(radius // step) * step, radius, step)]
    bars = "".join(f"M{at} {-half * squash}v{2 * half * squash}M{-half} {at * squash}h{2 * half}"
                   for at, half in chords)
    for sprite in (body, glow):
        sprite.outlined(oval(0, 0, radius, radius * squash), "#142018")
        sprite.fill(oval(0, 2, radius, radius * squash - 2), sprite.haze(BILE[2], 0.9))
        sprite.line(bars, INK, step * 0.42)
        sprite.line(moved(bars, -0.4, -0.8), "#48545a", step * 0.2)
        yield sprite


def _litter() -> Iterator[Sprite]:
    skulls, bones = upright("skulls", 28, 34, 12), upright("bones", 36, 22, 22)
    for x, y in ((-7, -13), (8, -12), (0, -23), (-15, 0), (15, 1), (0, 2)):
        skull(skulls, x, y, 1, skulls.jitter(22))
    for x, y in ((-18, 6), (-8, -8), (18, 9), (4, 11)):
        bone(bones, x, y, bones.pick(0, 180), bones.pick(5, 9))
    skull(bones, 13, -7, 0.9, 24)
    straw, rubble = upright("straw", 54, 36, 36), upright("rubble", 42, 28, 28)
    straw.fill(straw.blob(0, 0, 30, 16, 10), STRAW[1], 0.55)
    for tone in (0, 1, 2, 2, 3):
        stalks = (leaf(straw.jitter(18) + straw.jitter(22), straw.jitter(10) + straw.jitter(12),
                       straw.jitter(0.9), 20, 0.08) for _ in range(22))
        straw.fill("".join(stalks), STRAW[tone], 0.75)
    for size in (9, 7, 6, 4, 4, 3, 3):
        stone = rubble.blob(rubble.jitter(28), rubble.jitter(16), size, size * 0.7, 5)
        rubble.fill(moved(stone, 1, 3), GRIT[0], 0.7)
        rubble.outlined(stone, shade(GRIT, rubble.pick(0.5, 0.7)), 1, GRIT[0])
    yield from (skulls, bones, straw, rubble)


def sprites() -> Iterator[Sprite]:
    for group in (_hangings, _window, _outfall, _brazier, _ironwork, _stores, _furniture, _cauldron,
                  _litter):
        yield from group()
    yield from (_pillar("pillar", 80), _pillar("broken_pillar", 20))
    yield from _grate("drain", 20)
    yield from _grate("great_grate", 84)
