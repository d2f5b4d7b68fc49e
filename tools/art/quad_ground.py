"""The campus's lawns, paths and pond, and what is strewn over them."""

from collections.abc import Iterator, Sequence

from .ground import streaks
from .neon import spokes, star
from .palette import mix
from .paths import blade, box, leaf, moved, oval
from .quad_parts import Area
from .svg import Sprite
from .tiling import SIDE, Texture, wrapped

_TONES = 5
_BAY = (96, 130)


def _lawn() -> Sprite:
    texture = Texture("lawn", "#62994e")

    def tuft(x: float, y: float) -> str:
        return "".join(blade(x + dx, y, dx, texture.pick(4, 8), 2.2) for dx in (-2.5, 0, 2.5))

    texture.fill("".join(box(x, -2, 48, SIDE + 4) for x in range(24, SIDE, 96)), "#84b45c", 0.2)
    texture.mottle("#447c48", 0.22)
    texture.mottle("#98b458", 0.2)
    for per_side, colour in ((17, "#407444"), (16, "#8cbc60"), (7, "#b4cc70")):
        texture.fill(texture.strewn(per_side, 11, tuft), colour, 0.5)
    return texture


def _laid(texture: Texture, stones: Sequence[Area], tones: tuple[str, str]) -> None:
    by_tone = [""] * _TONES
    for x, y, width, height in stones:
        stone = box(x + 0.9, y + 0.9, width - 1.8, height - 1.8, 2.5)
        centre = (x + width / 2, y + height / 2)
        by_tone[texture.random.randrange(_TONES)] += wrapped(stone, centre, max(width, height))
    texture.fill(moved("".join(by_tone), 0, -0.9), mix(tones[1], "#ffffff", 0.25))
    for tone, data in enumerate(by_tone):
        texture.fill(data, mix(*tones, tone / (_TONES - 1)))
    texture.fill(texture.patches(10, 4, 2), "#604c50", 0.14)
    texture.mottle("#6c7c50", 0.14)


def _paving() -> Sprite:
    texture = Texture("paving", "#847870")
    rows = range(0, SIDE, 24)
    slabs = [(x + y // 24 % 2 * 16, y, 32, 24) for x in range(0, SIDE, 32) for y in rows]
    _laid(texture, slabs, ("#a89c8c", "#c0b49c"))
    return texture


def _brick_path() -> Sprite:
    """In herringbone, which repeats every four half bricks."""
    texture = Texture("brick_path", "#80584c")
    half = 12
    cells = [(column, row) for column in range(SIDE // half) for row in range(SIDE // half)]
    lying = [(x * half, y * half, 2 * half, half) for x, y in cells if (x - y) % 4 == 0]
    upright = [(x * half, y * half, half, 2 * half) for x, y in cells if (x - y) % 4 == 3]
    _laid(texture, lying + upright, ("#a87058", "#c4906c"))
    return texture


def _tarmac() -> Sprite:
    texture = Texture("tarmac", "#686674")
    texture.mottle("#545262", 0.3)
    texture.mottle("#7c7a84", 0.25)
    for colour in ("#48465a", "#9c9aa4"):
        texture.fill(texture.patches(22, 1.4, 1), colour, 0.45)
    texture.fill(texture.patches(3, 16, 9), "#403c50", 0.25)
    bays = (box(x, 22, 4, _BAY[1] - 22) for x in range(46, SIDE, _BAY[0]))
    texture.fill("".join(bays) + box(-2, 18, SIDE + 4, 4), "#f0e8c8", 0.7)
    return texture


def _pond() -> Sprite:
    texture = Texture("pond", "#4488a0")
    texture.mottle("#306888", 0.25)
    texture.fill(streaks(texture, 8, 84, 6), "#347090", 0.4)
    texture.fill(streaks(texture, 8, 64, 4), "#64acb8", 0.4)
    texture.fill(streaks(texture, 7, 30, 1.6), "#ffdcb8", 0.5)
    return texture


def sprites() -> Iterator[Sprite]:
    for paint in (_lawn, _paving, _brick_path, _tarmac, _pond):
        yield paint()


def strewn() -> Iterator[Sprite]:
    """Those that are white take their colours from ground.toml."""
    tuft = Sprite("lawn_tuft", (24, 18), (12, 16))
    for colour, roots in (("#d0d0d0", (-4, 1, 4)), ("#ffffff", (-2, 0, 3))):
        tuft.fill("".join(blade(x, 0, x * 1.3, tuft.pick(7, 13)) for x in roots), colour)
    maple = Sprite("maple_leaf", (16, 16), (8, 8))
    with maple.placed(0, 0, 25):
        maple.outlined(star(0, 0, 6, 3.4), "#ffffff", 0.7, "#909090")
        maple.line("M0 -3V6.5", "#909090", 0.8)
    birch = Sprite("birch_leaf", (14, 12), (7, 6))
    birch.outlined(leaf(0, 0, -0.5, 10, 0.55), "#ffffff", 0.7, "#909090")
    daisy = Sprite("daisy", (12, 12), (6, 6))
    daisy.fill("".join(oval(x * 2.8, y * 2.4, 1.9, 1.7) for x, y in spokes(5)), "#ffffff")
    daisy.fill(oval(0, 0, 1.5, 1.4), "#f0b030")
    lily = Sprite("lily_pad", (32, 24), (16, 12))
    lily.outlined("M0 0L12 -4A13 8 0 1 0 12 3Z", "#6cb060", 1, "#2c5840")
    lily.outlined(star(-4, -3, 5.5, 2.6, 7), "#ffc4dc", 0.6, "#a85078")
    yield from (tuft, maple, birch, daisy, lily)
