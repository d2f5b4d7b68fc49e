"""The floors of Campus's buildings. They are quiet and rather dark, so that torchlight shows."""

from collections.abc import Iterator, Sequence

from .palette import mix
from .paths import box, oval
from .svg import Sprite
from .tiling import SIDE, Texture, wrapped


def lay(texture: Texture, boxes: Sequence[tuple[float, float, float, float]],
        tones: tuple[str, str], gap: float = 1.2) -> None:
    """Tiles or boards, each of some shade between the two tones, with a lit upper edge."""
    shades = [""] * 5
    edges = ""
    for x, y, width, height in boxes:
        middle, reach = (x + width / 2, y + height / 2), max(width, height) / 2
        face = box(x + gap / 2, y + gap / 2, width - gap, height - gap)
        shades[texture.random.randrange(5)] += wrapped(face, middle, reach)
        edges += wrapped(box(x + gap / 2, y + gap / 2, width - gap, 1), middle, reach)
    for index, data in enumerate(shades):
        texture.fill(data, mix(*tones, index / 4))
    texture.fill(edges, "#ffffff", 0.1)


def squares(side: int, parity: int | None = None) -> list[tuple[float, float, float, float]]:
    return [(x, y, side, side) for x in range(0, SIDE, side) for y in range(0, SIDE, side)
            if parity is None or (x + y) // side % 2 == parity]


def courses(texture: Texture, length: int, height: int,
            is_bonded: bool) -> list[tuple[float, float, float, float]]:
    rows = [(y, y // height % 2 * length / 2 if is_bonded else texture.pick(0, length))
            for y in range(0, SIDE, height)]
    return [(x + shift, y, length, height) for y, shift in rows for x in range(0, SIDE, length)]


def fleck(texture: Texture, per_side: int, colour: str, opacity: float) -> None:
    texture.fill(texture.strewn(per_side, 3, lambda x, y: box(x, y, texture.pick(1, 3), 1.3)),
                 colour, opacity)


def scuff(texture: Texture, colour: str, opacity: float) -> None:
    marks = texture.strewn(
        4, 20, lambda x, y: f"M{x} {y}q6 {texture.jitter(5)} 13 {texture.jitter(7)}")
    texture.line(marks, colour, 1.2, opacity)


def lino() -> Sprite:
    texture = Texture("lino", "#66766e")
    lay(texture, squares(48, 0), ("#94a494", "#9eac9a"))
    lay(texture, squares(48, 1), ("#82988c", "#8a9e90"))
    fleck(texture, 26, "#4c6460", 0.35)
    fleck(texture, 20, "#e8f0d8", 0.35)
    scuff(texture, "#38404c", 0.25)
    return texture


def carpet(name: str, pile: str, figure: str, thread: str) -> Sprite:
    texture = Texture(name, pile)
    nodes = [(x, y) for x in range(0, SIDE + 1, 48) for y in range(0, SIDE + 1, 48)]
    texture.line("".join(f"M{x} {y - 24}l24 24l-24 24l-24 -24z" for x, y in nodes), figure, 2)
    petals = ((-4, 0), (4, 0), (0, -4), (0, 4))
    texture.fill("".join(oval(x + dx, y + dy, 2.8, 2.8) for x, y in nodes for dx, dy in petals),
                 figure)
    texture.fill("".join(f"M{x + 24} {y + 21}l3 3l-3 3l-3 -3z" for x, y in nodes), thread, 0.5)
    fleck(texture, 36, "#140e22", 0.13)
    fleck(texture, 30, "#ffffff", 0.07)
    return texture


def parquet() -> Sprite:
    texture = Texture("parquet", "#58382c")
    across = [(x, y + 12 * i, 48.0, 12.0) for x, y, _, _ in squares(48, 0) for i in range(4)]
    down = [(x + 12 * i, y, 12.0, 48.0) for x, y, _, _ in squares(48, 1) for i in range(4)]
    lay(texture, across, ("#926644", "#a4784e"), 0.9)
    lay(texture, down, ("#865a3e", "#986c48"), 0.9)
    fleck(texture, 18, "#58382c", 0.3)
    return texture


def concrete() -> Sprite:
    texture = Texture("concrete", "#5c5a64")
    lay(texture, squares(96), ("#86848a", "#929092"), 1.8)
    texture.fill(texture.patches(3, 22, 13), "#44404c", 0.13)
    fleck(texture, 28, "#44404c", 0.3)
    fleck(texture, 20, "#d8d4cc", 0.3)
    cracks = texture.strewn(2, 40, lambda x, y: f"M{x} {y}l7 5l-1 8l9 6m-9 -6l-7 4")
    texture.line(cracks, "#44404c", 1, 0.5)
    return texture


def plating() -> Sprite:
    texture = Texture("plating", "#3c4254")
    lay(texture, squares(96), ("#6c788a", "#788494"), 2.4)
    treads = "".join(f"M{x + 5} {y + 8 - 3 * way}l6 {6 * way}"
                     for parity, way in ((0, 1), (1, -1)) for x, y, _, _ in squares(16, parity))
    with texture.placed(0.6, 1.2):
        texture.line(treads, "#444c60", 2.2, 0.6)
    texture.line(treads, "#9ca8b4", 1.8, 0.6)
    return texture


def court() -> Sprite:
    texture = Texture("court", "#8c6038")
    lay(texture, courses(texture, 128, 12, False), ("#b0824c", "#c4985c"), 0.8)
    scuff(texture, "#40303c", 0.25)
    return texture


def tiles(name: str, side: int, grout: str, tones: tuple[str, str], odd: str) -> Texture:
    texture = Texture(name, grout)
    lay(texture, squares(side), tones, 1.4)
    lay(texture, texture.random.sample(squares(side), SIDE * 2 // side), (odd, tones[0]), 1.4)
    return texture


def wet_tiles() -> Sprite:
    texture = tiles("wet_tiles", 16, "#587c88", ("#7ca8b0", "#8cb4b8"), "#5890b0")
    texture.fill(texture.patches(3, 24, 11), "#d8f4ff", 0.17)
    return texture


def chequer() -> Sprite:
    texture = Texture("chequer", "#6c5454")
    lay(texture, squares(24, 0), ("#ac9c88", "#b4a490"), 0.8)
    lay(texture, squares(24, 1), ("#94706a", "#9c766e"), 0.8)
    scuff(texture, "#40303c", 0.2)
    return texture


def old_bricks() -> Sprite:
    texture = Texture("old_bricks", "#483840")
    lay(texture, courses(texture, 32, 16, True), ("#745854", "#947060"), 2)
    texture.fill(texture.patches(3, 20, 12), "#587850", 0.25)
    fleck(texture, 22, "#302434", 0.3)
    return texture


def pool() -> Sprite:
    texture = Texture("pool", "#2c8cbc")
    texture.fill("".join(box(-2, y, SIDE + 4, 9) for y in range(43, SIDE, 96)), "#1c548c", 0.6)
    texture.mottle("#70d8e8", 0.4)
    texture.line(texture.patches(9, 21, 13), "#b8f4ff", 1.4, 0.3)
    return texture


def sprites() -> Iterator[Sprite]:
    yield from (lino(), parquet(), concrete(), plating(), court(), wet_tiles(), chequer())
    yield from (old_bricks(), pool())
    yield carpet("carpet", "#46706c", "#527e76", "#d0b878")
    yield carpet("red_carpet", "#843444", "#96444c", "#e8b860")
    yield tiles("lab_tiles", 48, "#68748c", ("#98a4b8", "#a4aec0"), "#7ca0ac")
