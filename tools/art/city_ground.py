"""An arena's floors, kept low in contrast so that craft and rockets read on them."""

from collections.abc import Iterator

from .ground import raised, streaks
from .palette import mix
from .paths import box, leaf, moved, oval
from .svg import Sprite
from .tiling import SIDE, Texture


def _grit(texture: Texture, per_side: int, colour: str, opacity: float) -> None:
    specks = texture.strewn(per_side, 3, lambda x, y: leaf(x, y, texture.jitter(1), 3.4, 0.7))
    texture.fill(specks, colour, opacity)


def _cracks(texture: Texture, per_side: int) -> str:
    def crack(x: float, y: float) -> str:
        dx, dy = texture.jitter(11), texture.jitter(8)
        steps = (f"l{dx + texture.jitter(6)} {dy + texture.jitter(6)}" for _ in range(4))
        return f"M{x} {y}{''.join(steps)}"

    return texture.strewn(per_side, 70, crack)


def _panels(side: int) -> list[tuple[int, int]]:
    return [(x, y) for x in range(0, SIDE, side) for y in range(0, SIDE, side)]


def _asphalt() -> Sprite:
    texture = Texture("asphalt", "#5e5e6e")
    texture.mottle("#4a4a5e", 0.35)
    texture.mottle("#74727e", 0.25)
    raised(texture, texture.patches(6, 26, 8), "#6c6c7c", "#44445a", 0.3)
    _grit(texture, 24, "#3c3c50", 0.45)
    _grit(texture, 20, "#9a98a8", 0.4)
    texture.fill(streaks(texture, 7, 30, 1.3), "#a8b0cc", 0.25)
    return texture


def _concrete() -> Sprite:
    texture = Texture("concrete", "#55526a")
    for x, y in _panels(96):
        slab = box(x + 1.5, y + 2.5, 93, 92, 5)
        texture.fill(moved(slab, 0, -1.2), "#a4a0aa")
        texture.fill(slab, mix("#7c7888", "#8e8890", texture.pick(0, 1)))
    texture.mottle("#605c74", 0.25)
    texture.fill(texture.patches(6, 16, 6), "#6c687c", 0.22)
    texture.line(_cracks(texture, 2), "#55526a", 1.1, 0.6)
    _grit(texture, 15, "#55526a", 0.35)
    return texture


def _plating() -> Sprite:
    texture = Texture("plating", "#383c52")
    treads = rivets = ""
    for x, y in _panels(96):
        tone = mix("#64707e", "#76808c", texture.pick(0, 1))
        texture.fill(box(x + 1.5, y + 1.5, 93, 93, 3), tone)
        rivets += "".join(oval(x + dx, y + dy, 2, 2) for dx in (7, 89) for dy in (7, 89))
        treads += "".join(leaf(x + 18 + 15 * i, y + 18 + 15 * j, (-1) ** (i + j) * 0.8, 12, 0.28)
                          for i in range(5) for j in range(5))
    raised(texture, treads + rivets, "#a0aab6", "#383c52", 0.5)
    texture.fill(texture.patches(4, 16, 8), "#946448", 0.2)
    return texture


def _puddle() -> Sprite:
    texture = Texture("puddle", "#486488")
    texture.mottle("#34486c", 0.35)
    texture.fill(streaks(texture, 7, 90, 6), "#6488ac", 0.4)
    texture.fill(streaks(texture, 7, 36, 1.8), "#c0dcf0", 0.5)
    rings = texture.strewn(3, 16, lambda x, y: oval(x, y, 14, 8) + oval(x, y, 6, 3.4))
    texture.line(rings, "#a8c8e4", 1, 0.4)
    return texture


def _ice() -> Sprite:
    texture = Texture("ice", "#8cb4c8")
    texture.mottle("#6c94b8", 0.4)
    texture.mottle("#b8dce4", 0.35)
    cracks = _cracks(texture, 3)
    texture.line(moved(cracks, 1, 2), "#5c84ac", 2, 0.4)
    texture.line(cracks, "#e4f4fa", 1.1, 0.6)
    scratches = texture.strewn(4, 90, lambda x, y: (
        f"M{x} {y}q{texture.pick(20, 50)} {texture.jitter(40)} 80 {texture.jitter(36)}"))
    texture.line(scratches, "#d4ecf4", 1, 0.4)
    texture.fill(texture.strewn(4, 24, lambda x, y: leaf(x, y, -0.8, 44, 0.08)), "#f0faff", 0.35)
    return texture


def _gravel() -> Sprite:
    texture = Texture("gravel", "#6e6264")
    for colour in ("#84787a", "#988a82", "#b0a498"):
        raised(texture, texture.patches(17, 5, 3.6), colour, "#443c4c", 0.75)
    return texture


def _charged() -> Sprite:
    texture = Texture("charged", "#1c3c50")
    cells = _panels(48)
    texture.fill("".join(box(x + 2, y + 2, 44, 44, 7) for x, y in cells), "#2c7480")
    texture.line("".join(box(x + 7, y + 7, 34, 34, 5) for x, y in cells), "#58e0c8", 1.4, 0.55)
    bolts = "".join(f"M{x + 27} {y + 14}l-9 12h5l-2 9l9 -12h-5z" for x, y in cells
                    if (x + y) % 96 == 0)
    texture.fill(bolts, "#a0ffe4", 0.7)
    return texture


def sprites() -> Iterator[Sprite]:
    for paint in (_asphalt, _concrete, _plating, _puddle, _ice, _gravel, _charged):
        yield paint()


def _wet(name: str) -> Sprite:
    patch = Sprite(name, (92, 40), (46, 20))
    pool = patch.blob(-8, -2, 27, 10, 9) + patch.blob(14, 5, 22, 8, 8)
    patch.fill(moved(pool, 0, -1.4), "#30304a", 0.4)
    patch.fill(pool, patch.gradient("#485478", "#8494b8"), 0.6)
    patch.line("M-20 -2h16M4 6h14", "#d0dcf4", 1.2, 0.5)
    return patch


def strewn() -> Iterator[Sprite]:
    yield from (_wet("wet_0"), _wet("wet_1"))
    crack = Sprite("crack", (72, 36), (36, 18))
    crack.line("M-32 -8l14 5l7 -4l12 10l14 -1l16 10M1 3l-4 11M-11 -7l5 -8", "#2c2c40", 1.4, 0.7)
    skid = Sprite("skid", (92, 44), (46, 22))
    skid.line("M-42 6q40 -2 80 -24M-38 18q42 -2 80 -24", "#2c2c40", 5, 0.2)
    chip = Sprite("chip", (14, 12), (7, 6))
    chip.outlined(chip.blob(0, 0, 4, 3), "#a89c94", 0.9, "#443c4c")
    frost = Sprite("frost", (40, 22), (20, 11))
    frost.fill(frost.blob(0, 0, 14, 6, 9), "#eef4fa", 0.6)
    yield from (crack, skid, chip, frost)
