"""What grows on the campus in autumn, and what lives by its pond."""

from collections.abc import Iterator

from .foliage import clump, dots
from .palette import GREEN, INK, RUST, STONE, WOOD, Ramp, shade
from .paths import box, leaf, oval
from .quad_parts import bricks, rod
from .svg import Sprite
from .trees import crown, pine, trunk

_AMBER: Ramp = ("#48301c", "#946424", "#d4a030", "#f4d050", "#fff4a0")
_SCARLET: Ramp = ("#42162c", "#8c2830", "#d4502c", "#f48c38", "#ffd070")
_PRIVET: Ramp = ("#18302c", "#2c5840", "#4c8448", "#80b058", "#c4dc80")


def maple() -> Sprite:
    tree = Sprite("maple", (180, 212), (90, 188))
    with tree.placed(0, 6, scale=0.78):
        trunk(tree)
        crown(tree, _SCARLET, -140, (66, 58))
    return tree


def birch() -> Sprite:
    tree = Sprite("birch", (130, 222), (65, 204))
    bark = tree.gradient("#fffaf0", "#dcd4cc", "#948c9c", sideways=True)
    rod(tree, "M0 -52L-22 -92M1 -64L20 -100", "#e4dcd4", 4)
    tree.outlined("M-13 11Q-6 2 -6 -30L-4 -110H4L7 -30Q6 2 14 11Q0 15 -13 11Z", bark)
    tree.line("M-6 -4h6M6 -16h-5M-5 -29h5M6 -42h-6M-5 -55h4M5 -66h-4", "#3c3040", 2.2)
    with tree.placed(0, -134, scale=0.72):
        for x, y in (
            (-38, 44), (38, 38), (-46, 6), (46, 0), (0, 30), (-28, -32), (28, -36), (0, -6),
            (0, -60),
        ):
            clump(tree, (x, y), 30, _AMBER, 0.42 - y / 320 - x / 600)
    return tree


def fir() -> Sprite:
    tree = Sprite("fir", (132, 228), (66, 206))
    tree.inset(pine("fir", snowy=False), 0, 6, 0.82)
    return tree


def _hedge() -> Sprite:
    hedge = Sprite("hedge", (64, 88), (32, 58))
    hedge.fill(box(-25, -20, 50, 43, 6), hedge.gradient(_PRIVET[2], _PRIVET[0]))
    for top, height, tone in ((-4, 24, 0.2), (-48, 44, 0.46)):
        if top < -20:
            hedge.fill(box(-25, top, 50, height + 2, 7), shade(_PRIVET, tone))
        for lift in (-0.13, 0.07, 0.17):
            spots = [(hedge.jitter(24), top + hedge.pick(0, height)) for _ in range(height - 8)]
            leaves = (leaf(x, y, hedge.pick(0.3, 2.8), 9, 0.6) for x, y in spots)
            hedge.fill("".join(leaves), shade(_PRIVET, tone + lift))
    return hedge


def _shrub() -> Sprite:
    shrub = Sprite("shrub", (80, 76), (40, 46))
    for x, y, tone in ((-13, 3, 0.36), (13, 4, 0.28), (0, -16, 0.46), (0, 6, 0.38)):
        clump(shrub, (x, y), 17, _PRIVET, tone)
    dots(shrub, (0, -8), (22, 18), 13, "#ff9c9c")
    return shrub


def pumpkin(sprite: Sprite, x: float, y: float) -> None:
    rod(sprite, f"M{x} {y - 7}q0 -5 3 -6", GREEN[2], 2)
    sprite.outlined(oval(x, y, 12, 9), sprite.gradient(RUST[3], RUST[2]), 1.2)
    sprite.line(oval(x, y, 5.5, 8.6), RUST[1], 1)


def _flower_bed() -> Sprite:
    bed = Sprite("flower_bed", (104, 66), (52, 40))
    bed.outlined(box(-46, -20, 92, 34, 4), STONE[3])
    bed.fill(box(-42, -16, 84, 25, 3), WOOD[0])
    bricks(bed, (-46, 12, 92, 10), size=(13, 5))
    for y in (-16, -3):
        for x in (-30, -10, 10, 30):
            clump(bed, (x, y), 9, _PRIVET, 0.3)
    for x, y, colour in (
        (-28, -19, "#ffd850"), (0, -21, "#c890f0"), (28, -19, "#ff8870"), (-26, -4, "#ff90b8"),
        (2, -5, "#fff4e0"),
    ):
        blooms = [(x + dx + bed.jitter(2), y + dy) for dx, dy in ((-9, 1), (0, -4), (9, 0), (1, 5))]
        bed.outlined("".join(oval(*at, 4.2, 3.6) for at in blooms), colour, 0.7, WOOD[1])
        bed.fill("".join(oval(*at, 1.3, 1.2) for at in blooms), "#b86428")
    pumpkin(bed, 29, 2)
    return bed


def goose() -> Sprite:
    bird = Sprite("goose", (60, 60), (30, 50))
    bird.line("M-4 -4V5h6M3 -4V3h6", "#302838", 2.2)
    bird.outlined("M-14 -17L-26 -21L-19 -9Z", "#302838", 1.2)
    bird.outlined("M-21 -15Q-4 -27 12 -20Q21 -10 10 -3Q-10 2 -21 -15Z", "#f0e8dc", 1.3)
    bird.outlined("M-21 -17Q-4 -28 8 -19Q9 -6 -4 -7Q-14 -8 -21 -17Z", "#a08464", 1.1)
    bird.line("M-12 -16q5 5 11 4M-5 -19q3 4 8 4", "#604c40", 1.1)
    bird.outlined("M7 -20Q11 -28 8 -37Q8 -45 15 -44Q19 -43 20 -41L27 -38L16 -35Q14 -26 16 -17Z",
                  "#383044", 1.2)
    bird.fill("M11 -41Q15 -40 16 -35Q10 -35 11 -41Z" + oval(16.5, -41, 1, 1), "#ffffff")
    bird.line("M15 -43l4 1.5", INK, 1)
    return bird


def sprites() -> Iterator[Sprite]:
    for draw in (maple, birch, fir, _hedge, _shrub, _flower_bed, goose):
        yield draw()
