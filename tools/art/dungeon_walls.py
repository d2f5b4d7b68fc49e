"""The faces and tops of Possess's walls, which repeat without a seam, and the doors in them."""

import math
from collections.abc import Callable, Iterator

from .dungeon_ground import coursed, crack, crazed
from .dungeon_parts import (
    BASALT, BILE, BONE, BRASS, GRIT, SLATE, VOID, lancet, lengthwise, rod, skull, upright,
)
from .masonry import beam, block
from .palette import INK, IRON, Ramp, mix, shade
from .paths import box, moved, oval, polygon, rounded
from .svg import Sprite
from .tiling import SIDE, Texture

_FACE = 84  # wall_height, in src/games/possess/screen/room_relief.hpp


def _face(style: str, ramp: Ramp) -> Sprite:
    face = Sprite(f"{style}_face", (SIDE, _FACE), (0, 0))
    face.fill(box(-2, -2, SIDE + 4, _FACE + 4), ramp[0])
    return face


def _round(data: str) -> str:
    return "".join(moved(data, dx, 0) for dx in (-SIDE, 0, SIDE))


def _course(face: Sprite, y: float, height: float, count: int, tone: tuple[Ramp, float]) -> None:
    start = face.pick(0, SIDE)
    joints = [start + (index + face.jitter(0.22)) * SIDE / count for index in range(count)]
    for left, right in zip(joints, joints[1:] + [joints[0] + SIDE]):
        brightness, x = tone[1] + face.jitter(0.09), left % SIDE
        for copy in [x, x - SIDE] if x + right - left > SIDE else [x]:
            block(face, (copy, y), (right - left, height), brightness, tone[0])


def _masonry() -> Sprite:
    face = _face("masonry", GRIT)
    for row in range(4):
        _course(face, 10 + row * 15, 15, 12, (GRIT, 0.56 - row * 0.035))
    _course(face, 70, 14, 8, (GRIT, 0.36))
    _course(face, 0, 10, 9, (GRIT, 0.7))
    face.fill(box(-2, 10, SIDE + 4, 5), INK, 0.35)
    damp = "".join(face.blob(x + face.jitter(20), 82, face.pick(12, 30), face.pick(6, 20), 9)
                   for x in range(0, SIDE, 55))
    face.fill(_round(damp), BILE[1], 0.45)
    face.line("".join(crack(face, x, face.pick(25, 55)) for x in (60, 170, 310)), INK, 1.2, 0.7)
    return face


def _rock() -> Sprite:
    face = _face("rock", SLATE)
    for top, bottom, count, light in ((-12, 74, 11, 0.5), (26, 92, 13, 0.44), (60, 96, 9, 0.38)):
        for index in range(count):
            half = face.pick(0.42, 0.62) * min(SIDE / count, 36)
            x, y = (index + face.jitter(0.25)) * SIDE / count, top + face.jitter(13)
            crest = [(x - half * 0.8, y + 7), (x - half / 5, y), (x + half * 0.8, y + 5)]
            slab = _round(rounded([*crest, (x + half, bottom), (x - half, bottom)], 0.1))
            tone = light + face.jitter(0.08)
            face.fill(slab, shade(SLATE, tone))
            side = [(x + half / 4, y + 11), crest[2], (x + half, bottom), (x + half / 3, bottom)]
            face.fill(_round(polygon(side)), shade(SLATE, tone - 0.17))
            face.fill(_round(polygon([*crest, side[0]])), shade(SLATE, tone + 0.2))
            face.line(slab, SLATE[0], 1.5)
    drapes = "".join(face.blob(x + face.jitter(18), 0, face.pick(10, 26), face.pick(5, 13), 9)
                     for x in range(0, SIDE, 48))
    face.fill(_round(drapes), "#4c7c5c", 0.85)
    return face


def _basalt() -> Sprite:
    face = _face("basalt", BASALT)
    for row in range(3):
        _course(face, 12 + row * 20, 20, 8, (BASALT, 0.5))
    bays = range(24, SIDE, 48)
    panels = "".join(lancet(x, 68, 14, 48) for x in bays)
    face.line(panels, BASALT[3], 5)
    face.outlined(panels, face.gradient(BASALT[0], BASALT[1], shade(BASALT, 0.36)), 1.2)
    face.fill("".join(f"M{x + 24} 18l4 6l-4 6l-4 -6z" for x in range(-24, SIDE, 48)), BRASS[2])
    _course(face, 70, 14, 6, (BASALT, 0.42))
    _course(face, 0, 10, 6, (BASALT, 0.7))
    face.outlined(box(-4, 10, SIDE + 8, 3), BRASS[1], 0.8)
    return face


def _top(style: str, ramp: Ramp, is_built: bool) -> Sprite:
    top = Texture(f"{style}_top", shade(ramp, 0.14))
    stones = coursed(top, (24,) * 16, 1) if is_built else crazed(top, (9, 12), 3, 0.25)
    for tone in range(3):
        top.fill("".join(stones[tone::3]), shade(ramp, 0.48 + tone * 0.05))
    top.mottle(ramp[1] if is_built else "#4c7c5c", 0.45)
    return top


def sprites() -> Iterator[Sprite]:
    yield from (_masonry(), _rock(), _basalt())
    yield from (_top("masonry", GRIT, True), _top("rock", SLATE, False))
    yield _top("basalt", BASALT, True)


def _way(level: str) -> Sprite:
    """Steps that climb toward daylight."""
    way = upright(f"{level}_way", 40, 88, 4)
    way.fill(box(-38, -86, 76, 87), way.gradient("#fffbe0", "#ffe8a0", "#d8a860"))
    for step in range(5):
        half, y = 38 - step * 3, -8 - step * 8
        way.fill(box(-half, y, 2 * half, 8), mix("#94704c", "#f8dc98", step / 5))
        way.fill(box(-half, y, 2 * half, 2.6), "#fff4c8")
    way.fill("M-38 1v-87h16v44zM38 1v-87h-16v44z", "#70503c", 0.45)
    return way


def _prison_door(frame: Sprite, gate: Sprite) -> None:
    rod(gate, "".join(f"M{x} -84v80" for x in range(-30, 31, 12)), IRON[3], 3)
    rod(gate, "".join(f"M-35 {y}h70" for y in (-62, -40, -18)), IRON[2], 3.6)
    gate.outlined("".join(f"M{x - 3} -6h6l-3 7z" for x in range(-30, 31, 12)), IRON[3], 1)
    frame.outlined("M-56 2v-92l12 -14h88l12 14v92h-22v-50a34 34 0 0 0 -68 0v50z", GRIT[1])
    for x in (-56, 34):
        for row in range(3):
            frame.outlined(box(x, -48 + row * 17, 22, 17, 3), shade(GRIT, frame.pick(0.55, 0.75)))
    for degrees in (-80, 80, -60, 60, -40, 40, -20, 20):
        with frame.placed(0, -48, degrees):
            frame.outlined("M-6 -34l-3.6 -22h19.2l-3.6 22z", shade(GRIT, frame.pick(0.6, 0.8)))
    frame.outlined("M-9 -79l-6 -32h30l-6 32z", GRIT[3])
    skull(frame, 0, -96, 1.15)


def _caverns_door(frame: Sprite, gate: Sprite) -> None:
    for x in range(-30, 31, 12):
        beam(gate, f"M{x} -80l{gate.jitter(1.5)} 77", 7)
    beam(gate, "M-32 -58l64 6M-32 -22l64 -5", 6)
    for x, y, size in ((-52, -62, 19), (52, -62, 19), (-34, -94, 22), (34, -94, 22), (0, -102, 22),
                       (-57, -34, 20), (57, -36, 20), (-58, -8, 19), (58, -8, 19)):
        frame.outlined(frame.blob(x, y, size, size * 0.9), frame.gradient(SLATE[3], SLATE[1]))
    beam(frame, "M-37 -62l18 -20M37 -62l-18 -20", 7)
    beam(frame, "M-40 0l2 -84M40 0l-2 -84", 11)
    beam(frame, "M-50 -85h100", 12)
    rod(frame, "M-6 -92q-14 -2 -16 -16M6 -92q14 -2 16 -16", BONE[2], 4)
    skull(frame, 0, -86, 1.3)


def _ritual_door(frame: Sprite, gate: Sprite) -> None:
    gate.outlined(box(-36, -86, 72, 86), gate.gradient(BASALT[1], BASALT[2]))
    rays = "".join(f"M{18 * math.cos(a)} {18 * math.sin(a) - 38}"
                   f"l{9 * math.cos(a)} {9 * math.sin(a)}"
                   for a in (math.tau * ray / 12 for ray in range(12)))
    rod(gate, rays + "M-14 -38q14 -14 28 0q-14 14 -28 0z", BRASS[2], 2)
    gate.outlined(oval(0, -38, 4, 5), BILE[3], 1)
    opening = "v-42q0 -28 -34 -42q-34 14 -34 42v42z"
    frame.outlined(f"M-50 2v-76q8 -30 50 -46q42 16 50 46v76h-16{opening}", BASALT[2])
    rod(frame, "M-38 0v-41q0 -31 38 -46q38 15 38 46v41", BRASS[2], 2.4)
    for x in (-54, 54):
        frame.outlined(box(x - 9, -84, 18, 86, 2), lengthwise(frame, BASALT))
        frame.outlined(f"M{x - 11} -84l11 -30l11 30z" + box(x - 12, -8, 24, 12, 2), BASALT[3])
    skull(frame, 0, -102, 1.1)


def _way_in() -> Iterator[Sprite]:
    stairs = Sprite("stairs", (128, 130), (64, 16))
    stairs.fill(box(-52, -14, 104, 126), VOID)
    for step in range(8):
        y, light = -14 + step * 13, 1 - step / 7.5
        stairs.fill(box(-50, y, 100, 10.5, 2), mix(VOID, GRIT[3], light))
        stairs.fill(box(-50, y + 8, 100, 2.5), mix(VOID, GRIT[4], light))
    for x in (-62, 50):
        stairs.outlined(box(x, -12, 12, 122), stairs.gradient(GRIT[3], GRIT[1], VOID))
    bars, posts = upright("bars", 54, 46, 2), upright("posts", 72, 60, 10)
    rod(bars, "".join(f"M{x} -32v30" for x in range(-42, 43, 12)) + "M-48 -22h96", IRON[2], 3)
    bars.outlined("".join(f"M{x} -44l4 12h-8z" for x in range(-42, 43, 12)), IRON[3], 1)
    for x in (-57, 57):
        posts.outlined(box(x - 10, -34, 20, 40, 2), lengthwise(posts, GRIT))
        posts.outlined(f"M{x - 13} -32v-7l13 -13l13 13v7z", posts.gradient(GRIT[4], GRIT[2]))
    arrow = upright("arrow", 26, 16, 14)
    arrow.outlined("M0 -13l22 16v8l-22 -14l-22 14v-8z", "#fff0b8", 1.2, BRASS[1])
    yield from (stairs, bars, posts, arrow)


def doors() -> Iterator[Sprite]:
    painters: dict[str, Callable[[Sprite, Sprite], None]] = {
        "prison": _prison_door, "caverns": _caverns_door, "ritual": _ritual_door}
    for level, paint in painters.items():
        frame, gate = upright(f"{level}_frame", 84, 130, 16), upright(f"{level}_gate", 38, 86, 2)
        paint(frame, gate)
        yield from (_way(level), frame, gate)
    yield from _way_in()
