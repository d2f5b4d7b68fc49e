"""Squad's floors, pools and walls. Each fills a tile, and a pixel more so that no seam opens."""

from collections.abc import Callable, Iterator

from .palette import INK, mix
from .paths import blade, box, oval
from .svg import Sprite

FULL = box(-26, -26, 52, 52)


def tile(name: str, colour: str) -> Sprite:
    sprite = Sprite(name, (50, 50), (25, 25))
    sprite.fill(FULL, colour)
    return sprite


def specks(s: Sprite, colour: str, count: int, size: float, opacity: float = 0.5) -> None:
    s.fill("".join(s.blob(s.jitter(20), s.jitter(20), size, size * 0.7, 5) for _ in range(count)),
           colour, opacity)


def plates(s: Sprite, colour: str) -> None:
    s.outlined(box(-23.5, -23.5, 47, 47, 4), mix(colour, "#ffffff", s.pick(0, 0.08)), 1.4,
               mix(colour, INK, 0.45))
    s.line("M-20 -21h40", "#ffffff", 1.2, 0.22)
    s.fill("".join(oval(x, y, 1.4, 1.4) for x in (-18, 18) for y in (-17, 18)), INK, 0.35)
    s.line(f"M{s.jitter(12)} {s.jitter(12)}l{s.jitter(9)} {s.jitter(5)}", INK, 0.9, 0.2)


def treads(s: Sprite, colour: str) -> None:
    marks = "".join(f"M{x} {y + (2 if (x + y) % 24 else -2)}l6 {-4 if (x + y) % 24 else 4}"
                    for x in range(-21, 24, 12) for y in range(-15, 24, 12))
    s.line(marks, mix(colour, "#ffffff", 0.3), 2)
    s.line("M-24 -24h48v48", INK, 1.4, 0.4)


def pile(s: Sprite, _: str) -> None:
    s.line("M0 -24l24 24l-24 24l-24 -24z", "#e0b060", 1.2, 0.35)
    s.fill(oval(0, 0, 3.5, 3.5), "#e0b060", 0.4)
    specks(s, INK, 6, 1.5, 0.15)


def boards(s: Sprite, colour: str) -> None:
    for y in range(-24, 24, 12):
        s.fill(box(-26, y, 52, 11.2), mix(colour, "#f0c890", s.pick(0.05, 0.35)))
        s.line(f"M{s.jitter(20)} {y}v11", INK, 1, 0.35)


def slabs(s: Sprite, colour: str) -> None:
    s.fill(box(-24, -24, 24, 24) + box(0, 0, 25, 25), mix(colour, "#485068", 0.35))
    s.line(f"M-20 {s.jitter(18)}q14 {s.jitter(14)} 22 0t18 {s.jitter(8)}", "#ffffff", 0.9, 0.3)


def turf(s: Sprite, colour: str) -> None:
    specks(s, mix(colour, INK, 0.3), 4, 5, 0.4)
    for shade in ("#86b860", "#5c9c54"):
        s.fill("".join(blade(s.jitter(20), s.jitter(16) + 6, s.jitter(3), 8, 2.6)
                       for _ in range(7)), shade)


def grit(s: Sprite, colour: str) -> None:
    specks(s, mix(colour, INK, 0.35), 9, 1.8)
    specks(s, "#ffffff", 6, 1.4, 0.25)


def debris(s: Sprite, colour: str) -> None:
    grit(s, colour)
    for _ in range(4):
        s.outlined(s.blob(s.jitter(15), s.jitter(15), 5, 3.5, 5), mix(colour, "#ffffff", 0.3), 1)


def padding(s: Sprite, colour: str) -> None:
    s.outlined(box(-22, -22, 44, 44, 6), mix(colour, "#ffffff", 0.15), 1.4, mix(colour, INK, 0.4))


def ripples(s: Sprite, colour: str) -> None:
    s.line("".join(f"M{s.jitter(10) - 8} {y}q4 -3 8 0t8 0" for y in (-14, 0, 14)),
           mix(colour, "#ffffff", 0.55), 1.6, 0.7)


def bubbles(s: Sprite, colour: str) -> None:
    specks(s, mix(colour, INK, 0.35), 4, 6)
    for _ in range(4):
        size = s.pick(2, 4.5)
        s.outlined(oval(s.jitter(17), s.jitter(17), size, size), mix(colour, "#ffffc0", 0.6), 0.8,
                   mix(colour, INK, 0.4))


def depths(s: Sprite, _: str) -> None:
    s.line("M-24 -10l16 4l12 -8l20 6M-10 24l4 -14l14 -2", "#484060", 1.2, 0.6)


def fumes(s: Sprite, colour: str) -> None:
    for _ in range(7):
        s.fill(oval(s.jitter(13), s.jitter(13), 11, 9), mix(colour, "#f0c0ff", s.pick(0.1, 0.6)),
               0.5)


def spikes(s: Sprite, colour: str) -> None:
    plates(s, colour)
    s.outlined(box(-19, -19, 38, 38, 3), "#382c3c", 1.4, "#e05048")
    s.outlined("".join(f"M{x - 4} {y}l4 -12l4 12z" for y in (-6, 5, 16) for x in (-11, 0, 11)),
               "#e0e4f0", 1)


GROUNDS: dict[str, tuple[str, Callable[[Sprite, str], None]]] = {
    "floor": ("#7c889c", plates), "plating": ("#5c6478", treads), "carpet": ("#8c3c4c", pile),
    "parquet": ("#845838", boards), "marble": ("#b8bcc8", slabs), "grass": ("#44804c", turf),
    "sand": ("#a89068", grit), "rubble": ("#6c6470", debris), "mat": ("#3c64a8", padding),
    "water": ("#3478b8", ripples), "acid": ("#a8f020", bubbles), "lava": ("#f05818", bubbles),
    "pit": ("#120e1e", depths), "poison": ("#604078", fumes), "trap": ("#7c889c", spikes),
}
WALLS = {"wall": "#7888a8", "panelling": "#9c6844", "rock": "#80746c", "armour": "#5c7484",
         "hull": "#98a0b0", "porthole": "#98a0b0", "breach": "#98a0b0"}


def face(name: str, colour: str) -> Sprite:
    """A wall as it is seen where there is floor to its south."""
    s = tile(name, colour)
    s.fill(box(-26, -14, 52, 40), s.gradient(colour, mix(colour, INK, 0.5)))
    if name.startswith("rock"):
        for y in (-5, 8, 19):
            for x in (-16, 0, 16):
                s.outlined(s.blob(x + s.jitter(3), y, 9, 6, 6), mix(colour, INK, s.pick(0, 0.35)),
                           1)
    else:
        s.outlined(box(-20, -9, 40, 22, 3), mix(colour, "#ffffff", 0.1), 1.2, mix(colour, INK, 0.6))
        s.fill(box(-26, 17, 52, 3), "#e0b060" if name.startswith("panel") else "#e04840", 0.85)
        if name.endswith("_1"):
            s.line("M-12 -3h24M-12 2h24M-12 7h24", INK, 1.8, 0.5)
    s.fill(box(-26, -26, 52, 12), mix(colour, "#ffffff", 0.3))
    s.line("M-26 -14h52M-26 24h52", INK, 1.6)
    return s


def hull(name: str) -> Sprite:
    s = tile(name, WALLS["hull"])
    s.fill("".join(f"M-25 {y}l9 -9v9l-9 9zM16 {y}l9 -9v9l-9 9z" for y in range(-24, 40, 16)),
           "#e8b030")
    s.line("M-16 -26v52M16 -26v52", INK, 1.4)
    if name.startswith("porthole"):
        s.outlined(oval(0, 0, 14, 14), "#101838", 3.5, "#d8b868")
        s.fill("".join(oval(s.jitter(8), s.jitter(8), 1, 1) for _ in range(6)), "#ffffff")
    elif name.startswith("breach"):
        s.outlined("M-4 -22l7 10l14 -6l-5 13l10 8l-13 4l2 14l-12 -9l-11 8l1 -14l-11 -7l13 -5z",
                   "#080818", 2, "#ff6040")
    return s


def sprites() -> Iterator[Sprite]:
    for suffix in ("", "_1"):
        for name, (colour, painter) in GROUNDS.items():
            sprite = tile(name + suffix, colour)
            painter(sprite, colour)
            yield sprite
        for name, colour in WALLS.items():
            is_hull = name in ("hull", "porthole", "breach")
            yield hull(name + suffix) if is_hull else face(name + suffix, colour)
