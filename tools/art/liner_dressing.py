"""What only dresses Squad's decks. None of it may look like a thing to pick up or walk round."""

import math
from collections.abc import Callable, Iterator

from .palette import INK, mix
from .paths import box, oval
from .svg import Sprite

Painter = Callable[[Sprite], None]

DEEP, PLATE, RIB, GLINT, RUST = "#0b0e1c", "#111628", "#181f36", "#232d4c", "#2a1826"
BAY = 192  # four tiles


def pipe(s: Sprite, data: str, width: float, colour: str = RIB) -> None:
    s.line(data, DEEP, width + 4)
    s.line(data, colour, width)
    s.line(data, GLINT, width / 5, 0.6)


def fan(s: Sprite) -> None:
    s.outlined(oval(108, 84, 46, 46), DEEP, 6, RIB)
    for blade in range(7):
        with s.placed(108, 84, blade * 360 / 7):
            s.fill("M0 0q22 -8 39 4q-12 18 -39 -4z", RIB)
    s.outlined(oval(108, 84, 9, 9), GLINT, 2, DEEP)


def tanks(s: Sprite) -> None:
    for y in (34, 90):
        s.outlined(box(52, y, 118, 42, 20), s.gradient(GLINT, RIB, PLATE), 3, DEEP)
        s.line(f"M82 {y}v42M140 {y}v42", DEEP, 3)


def cables(s: Sprite) -> None:
    for colour in (RIB, RUST, RIB, RIB):
        y = s.pick(30, 70)
        pipe(s, f"M40 {y}q70 {s.pick(50, 150)} 148 {s.jitter(20)}", 4, colour)


def truss(s: Sprite) -> None:
    s.fill(box(44, 20, 132, 120, 4), DEEP)
    pipe(s, "M46 22l128 116M174 22l-128 116", 8)


def louvres(s: Sprite) -> None:
    s.outlined(box(56, 30, 104, 70, 6), RIB, 3, DEEP)
    s.line("".join(f"M68 {y}h80" for y in range(44, 92, 11)), DEEP, 5)
    s.fill("".join(oval(x, 122, 2.5, 2.5) for x in (66, 78, 90)), "#70283c")


def valve(s: Sprite) -> None:
    pipe(s, "M24 60h70q24 0 24 24v76", 14)
    s.line(oval(118, 104, 17, 17) + "M101 104h34M118 87v34", RUST, 5)


def innards(name: str, painter: Painter) -> Sprite:
    """The ship's works, between the rooms. Two pipes run on into every neighbour."""
    s = Sprite(name, (BAY + 2, BAY + 2), (1, 1))
    s.fill(box(-2, -2, BAY + 4, BAY + 4), PLATE)
    s.line(box(0, 0, BAY, BAY), RIB, 9)
    s.fill("".join(oval(*at, 1.6, 1.6) for n in range(12, BAY, 24) for at in ((n, 1), (1, n))),
           GLINT)
    painter(s)
    pipe(s, f"M-12 162h{BAY + 24}", 12)
    pipe(s, f"M24 -12v{BAY + 24}", 7, RUST)
    s.outlined(box(s.pick(50, 160), 153, 8, 18, 2) + box(17, s.pick(20, 130), 14, 7, 2), GLINT, 2,
               DEEP)
    return s


def stain(s: Sprite) -> None:
    s.fill(s.blob(0, 0, 19, 12, 9) + s.blob(20, 12, 5, 3) + s.blob(-18, -13, 3, 2), INK, 0.2)


def ichor(s: Sprite) -> None:
    drops = "".join(oval(s.jitter(24), s.jitter(16), 2, 1.4) for _ in range(7))
    s.fill(s.blob(0, 0, 12, 7, 11) + drops, "#583878", 0.42)


def claws(s: Sprite) -> None:
    marks = "".join(f"M{x - 9} -13q10 10 13 26" for x in (-7, 0, 7))
    s.line(marks, INK, 2, 0.35)
    with s.placed(1.4, 0):
        s.line(marks, "#ffffff", 0.8, 0.3)


def cracks(s: Sprite) -> None:
    s.line("M-24 -8l12 5l7 -6l9 10l12 -2l8 9M4 1l-3 11l6 7M-5 -9l2 -9", INK, 1.3, 0.4)


def papers(s: Sprite) -> None:
    for _ in range(3):
        with s.placed(s.jitter(16), s.jitter(12), s.jitter(70)):
            s.fill(box(-5, -6, 10, 12), "#e8e4d8", 0.42)
            s.line("M-3 -3h6M-3 0h6M-3 3h4", INK, 0.7, 0.3)


def tracks(s: Sprite) -> None:
    for step in range(4):
        x, y = step * 13 - 22, 5 * (-1) ** step
        s.line(f"M{x} {y}l6 -3M{x} {y}h7M{x} {y}l6 3", INK, 1.5, 0.3)


def beacon(s: Sprite) -> None:
    s.outlined(box(-10, 5, 20, 5, 2), "#484860", 1.2)
    s.outlined("M-7 5v-6q0 -8 7 -8t7 8v6z", s.gradient("#ffd0b0", "#ff3828"), 1.2)
    s.line("M-7 0h14M0 -9v14", INK, 0.9, 0.6)


def poster(s: Sprite) -> None:
    s.outlined(box(-12, -11, 24, 26, 1), s.gradient("#28386c", "#e88868"), 1.8, "#d8b868")
    s.fill(oval(0, 0, 6, 6), "#f8e0a0")
    s.line("M-10 4q10 -2 20 -9", "#ffffff", 1.3)


def dials(s: Sprite) -> None:
    s.line("M-24 9h48M-9 9v-6M9 9v-6", INK, 6)
    s.line("M-24 9h48M-9 9v-6M9 9v-6", "#c88850", 3.6)
    for x in (-9, 9):
        turn = s.pick(0, math.pi)
        s.outlined(oval(x, -3, 6, 6), "#f0ead8", 1.5)
        s.line(f"M{x} -3l{4 * math.cos(turn)} {-4 * math.sin(turn)}", "#d03028", 1.2)


def lifebelt(s: Sprite) -> None:
    s.line(oval(0, 2, 8.5, 8.5), INK, 7.4)
    s.line(oval(0, 2, 8.5, 8.5), "#f0ead8", 5)
    s.fill("".join(oval(x, y + 2, 2.8, 2.8) for x in (-6, 6) for y in (-6, 6)), "#e04840")


def window(s: Sprite) -> None:
    s.outlined(box(-18, -8, 36, 20, 9), s.gradient("#101838", "#403878"), 2.4, "#d8b868")
    s.fill("".join(oval(s.jitter(13), 2 + s.jitter(6), 0.9, 0.9) for _ in range(8)), "#ffffff")


def bank(s: Sprite) -> None:
    """A tile's length of a pool's edge, in greys that the game tints."""
    for x in (-20, 0, 20, -10, 10):
        s.outlined(s.blob(x + s.jitter(2), s.jitter(2.5), 8, s.pick(3.5, 6), 6),
                   mix("#ffffff", "#808080", s.pick(0, 0.7)), 1.1)


def cap(s: Sprite) -> None:
    s.fill(box(-24, -24, 48, 48), "#ffffff")
    s.line("M-24 0h48M0 -24v48", INK, 1, 0.12)


SERIES: dict[str, tuple[Painter, ...]] = {
    "litter": (stain, ichor, claws, cracks, papers, tracks),
    "fixture": (beacon, poster, dials, lifebelt, window),
    "bank": (bank, bank, bank),
    "cap": (cap,),
}


def sprites() -> Iterator[Sprite]:
    for index, works in enumerate((fan, tanks, cables, truss, louvres, valve)):
        yield innards(f"innards_{index}", works)
    for series, painters in SERIES.items():
        for index, painter in enumerate(painters):
            size = 48 if series == "cap" else 64
            sprite = Sprite(f"{series}_{index}", (size, size), (size // 2, size // 2))
            painter(sprite)
            yield sprite
