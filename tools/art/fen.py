"""What stands in a fen and its graveyard."""

from collections.abc import Iterator

from .foliage import sprigs
from .masonry import beam, stonework
from .palette import INK, IRON, MOSS, STONE, WOOD
from .paths import box, oval
from .svg import Sprite


def _wisp_flame(sprite: Sprite, x: float, y: float) -> None:
    with sprite.placed(x, y):
        sprite.fill(oval(0, -2, 15, 15), sprite.haze("#60f0c0", 0.7))
        sprite.fill("M2 -16q-1 7 4 12a7 7 0 1 1 -12 1q2 -8 8 -13z", "#80f8c8")
        sprite.fill(oval(0, 1, 3.6, 4.4), "#f4fff0")


def _wisp_lamp() -> Iterator[Sprite]:
    body, glow = (Sprite(f"wisp_lamp{end}", (62, 134), (16, 124)) for end in ("", "_glow"))
    beam(body, "M0 3q-7 -30 0 -56t-2 -46q4 -22 28 -13", 5.5)
    sprigs(body, [(body.jitter(5), -body.pick(0, 46)) for _ in range(15)], 8)
    body.line("M-4 -100v20M3 -110v15M10 -113v22", MOSS, 2.2)
    body.line("M25 -111v13", INK, 1.6)
    body.outlined(oval(25, -81, 12, 15), "#1f4a45")
    _wisp_flame(glow, 25, -78)
    for sprite in (body, glow):
        sprite.line(oval(25, -81, 12, 15) + oval(25, -81, 6, 15), IRON[0], 1.3)
        sprite.outlined(box(18, -99, 14, 5, 2) + box(19, -68, 12, 4, 2), IRON[1], 1)
        yield sprite


def _wisp() -> Iterator[Sprite]:
    body, glow = (Sprite(f"wisp{end}", (36, 68), (18, 64)) for end in ("", "_glow"))
    body.fill(oval(0, -41, 3, 3), "#80f8c8")
    _wisp_flame(glow, 0, -42)
    glow.fill(oval(-5, -27, 1.6, 1.6) + oval(2, -19, 1.1, 1.1), "#80f8c8")
    yield from (body, glow)


def _grave_cross() -> Sprite:
    sprite = Sprite("grave_cross", (56, 88), (28, 76))
    paint = sprite.gradient(STONE[3], STONE[2], STONE[1], sideways=True)
    with sprite.placed(0, 0, 5):
        sprite.line(oval(0, -48, 14, 14), INK, 7)
        sprite.line(oval(0, -48, 14, 14), STONE[2], 4.4)
        sprite.outlined("M-7 0l2 -43h-15v-10h15v-18h10v18h15v10h-15l2 43z", paint, 1.4)
        sprite.line("M0 -36v24" + oval(0, -48, 2.5, 2.5), STONE[0], 1.1)
    stonework(sprite, (-15, -5), (30, 14), 1, 0.5)
    sprite.fill(sprite.blob(-7, -4, 8, 4), MOSS)
    return sprite


def _railing() -> Sprite:
    sprite = Sprite("railing", (112, 72), (56, 62))
    bars = range(-32, 33, 13)
    frame = "".join(f"M{x} 0l{sprite.jitter(2)} -46" for x in bars) + "M-46 -10h92M-46 -36h92"
    sprite.line(frame, INK, 4.4)
    sprite.line(frame, IRON[2], 2)
    sprite.outlined("".join(f"M{x} -55l4 9h-8z" for x in bars), IRON[3], 1)
    for x in (-46, 46):
        stonework(sprite, (x - 7, -44), (14, 50), 4, 0.62)
        sprite.outlined(oval(x, -50, 6, 6), STONE[3], 1.2)
    sprigs(sprite, [(sprite.pick(-46, -14), -sprite.pick(0, 6) ** 2) for _ in range(21)], 8)
    return sprite


def _piling() -> Sprite:
    sprite = Sprite("piling", (24, 48), (12, 38))
    sprite.outlined(box(-7, -30, 14, 36, 4), sprite.gradient(WOOD[2], WOOD[1], "#35504a"), 1.3)
    sprite.outlined(oval(0, -30, 7, 4), WOOD[3], 1.2)
    sprite.line("M-7 -19q7 4 14 0M-7 -15q7 4 14 0", "#d9c08a", 2)
    return sprite


def sprites() -> Iterator[Sprite]:
    yield from (_grave_cross(), _railing(), _piling())
    yield from _wisp_lamp()
    yield from _wisp()
