"""The tops and faces of an arena's walls, a tile wide. Each runs on into its neighbours."""

from collections.abc import Callable, Iterator

from .neon import COBALT, CONCRETE, CORAL, DARK, LAMP, MARBLE, MUSTARD, PLUM, STEEL, TEAL
from .palette import INK, NEEDLES, SNOW, Ramp, mix
from .paths import box, leaf, moved, oval
from .svg import Sprite

_TILE = 48
_FACE = 30  # wall_face_height, in src/games/hover/view/arena.hpp

Painter = Callable[[Sprite, Sprite, Ramp], None]


def _repeated(data: str) -> str:
    steps = (-_TILE, 0, _TILE)
    return "".join(moved(data, dx, dy) for dx in steps for dy in steps)


def _slabs(top: Sprite, ramp: Ramp) -> None:
    top.fill(box(2, 2, 44, 44, 4), ramp[3], 0.3)
    top.line(box(0, 0, _TILE, _TILE), ramp[0], 1.6, 0.6)
    top.fill("".join(top.blob(top.pick(8, 40), top.pick(8, 40), 3, 1.6) for _ in range(5)),
             ramp[1], 0.3)


def _barrier(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    _slabs(top, ramp)
    face.line("M0 0v30M48 0v30", ramp[0], 2)
    face.outlined(box(9, 10, 30, 8, 3), ramp[0], 1)
    face.fill(box(12, 12.5, 24, 3, 1), STEEL[3])


def _block(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    top.fill(box(-1, -1, 50, 50), DARK[2], 0.75)
    for x in (2, 26):
        top.outlined(box(x, 3, 20, 42, 2), top.gradient(ramp[2], COBALT[0]), 1, DARK[0])
        top.line(f"M{x + 1} 17h18M{x + 1} 31h18M{x + 10} 4v40", ramp[3], 0.8, 0.4)
        face.outlined(box(x + 3, 8, 14, 14, 2), LAMP if x == 2 else "#ffb870", 1.2)
        face.line(f"M{x + 10} 8v14", ramp[0], 1.2)


def _container(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    for x in range(0, _TILE, 12):
        top.fill(box(x + 1, 3, 4, 42, 2), ramp[1], 0.7)
        top.fill(box(x + 5, 3, 2, 42, 1), ramp[3], 0.6)
        face.fill(box(x + 1, 5, 4, 20, 1), ramp[0], 0.7)
        face.fill(box(x + 5, 5, 2, 20, 1), ramp[2], 0.6)


def _hedge(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    for tone in (0, 2, 3):
        leaves = (leaf(face.pick(0, _TILE), face.pick(0, _FACE), face.pick(1, 2.2), 11)
                  for _ in range(14))
        face.fill(_repeated("".join(leaves)), ramp[tone], 0.8)
    face.fill("".join(oval(x, 2, 10, 5 + x % 3 * 1.5) for x in (0, 16, 32, 48)), SNOW[2])
    top.fill(box(-1, -1, 50, 50), mix(SNOW[1], SNOW[2], 0.6))
    for x, y in ((12, 12), (36, 36)):
        drift = _repeated(top.blob(x, y, 16, 10, 9))
        top.fill(moved(drift, 0, 2.5), SNOW[1], 0.6)
        top.fill(drift, SNOW[2])
    sprigs = (leaf(x + 4 * turn, y, turn * -0.8 + 1.57, 9) for x, y in ((37, 13), (13, 37))
              for turn in (-1, 0, 1))
    top.fill("".join(sprigs), ramp[2], 0.7)
    face.fill(oval(10, 13, 2, 2) + oval(35, 19, 2, 2), LAMP)


def _marble(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    _slabs(top, ramp)
    face.fill(box(-1, 6, 50, 19), DARK[1])
    for x in (8, 24, 40):
        face.outlined(f"M{x - 3} 6h6q-2 4 1 9t-1 10h-6q-4 -5 -1 -10t1 -9z", ramp[2], 1)


def _quay(top: Sprite, face: Sprite, ramp: Ramp) -> None:
    _slabs(top, ramp)
    top.fill("".join(oval(x, y, 1.6, 1.6) for x in (8, 40) for y in (8, 40)), ramp[0])
    face.fill(box(-1, 7, 50, 15), DARK[0])
    face.fill("".join(f"M{x} 7h12l-10 15h-12z" for x in (0, 24, 48)), MUSTARD[2])


_STYLES: dict[str, tuple[Painter, Ramp]] = {
    "barrier": (_barrier, CONCRETE),
    "block": (_block, PLUM),
    "container": (_container, CORAL),
    "container_blue": (_container, COBALT),
    "container_green": (_container, TEAL),
    "hedge": (_hedge, NEEDLES),
    "marble": (_marble, MARBLE),
    "quay": (_quay, STEEL),
}


def sprites() -> Iterator[Sprite]:
    for style, (paint, ramp) in _STYLES.items():
        top = Sprite(f"{style}_top", (_TILE, _TILE), (0, 0))
        face = Sprite(f"{style}_face", (_TILE, _FACE), (0, 0))
        top.fill(box(-1, -1, 50, 50), mix(ramp[1], ramp[2], 0.7))
        face.fill(box(-1, -1, 50, 32), face.gradient(ramp[1], mix(ramp[1], ramp[0], 0.7)))
        paint(top, face, ramp)
        face.line("M0 3h48", ramp[2], 2, 0.7)
        face.line(f"M0 0h48M0 {_FACE}h48", INK, 3)
        yield from (top, face)
