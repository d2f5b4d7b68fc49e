"""The college's newer buildings: The Arena, Science, and the three that stay locked."""

import math
from collections.abc import Iterator

from .neon import COBALT, MARBLE, MINT, STEEL, TEAL, Fixture, star
from .palette import CRIMSON, GOLD, GREEN, INK, IRON, RUST, STONE, WOOD, Ramp, mix, shade
from .paths import Point, box, leaf, moved, oval, polygon
from .quad_letters import lettering, write
from .quad_parts import (
    CEMENT, CREAM, LIMESTONE, UNLIT, VERDIGRIS, WARM, Area, bricks, bunting, chained, column,
    doorway, flat_roof, glaze, ivy, leaf_litter, ledge, name_board, rod, standing, steps,
    windows,
)
from .svg import Sprite

_EERIE = ("#e0ffc0", "#48d890")
_PANELS: Ramp = ("#5c6888", "#98a8bc", "#d4e0e4", "#eef4f0", "#ffffff")
_RYE: Ramp = ("#4c3838", "#8c7058", "#bca080", "#dcc8a4", "#f0e4c8")
_NACRE: Ramp = ("#786c98", "#b4a4c4", "#e8d8e4", "#fcf0f0", "#ffffff")
_FLASKS = ("m-2 -20h4v8l7 12h-18l7 -12z", "m-2 -22h4v9a7 7 0 1 1 -4 0z", "m-6 -13h12v13h-12z", "z")
_VAULT_RUN = 136


def _glass_doors(hall: Fixture, light: tuple[str, str]) -> None:
    hall.outlined(box(-36, -80, 72, 74, 2), STEEL[2])
    bars = "M0 -62V-10M-30 -62h60M-30 -22h60M-5 -46v12M5 -46v12"
    glaze(hall, box(-30, -74, 60, 65), bars, light)
    steps(hall, 42)


def _vault(share: float) -> Point:
    """A point on the front of the Arena's roof, from its west end to its east."""
    across = 2 * share - 1
    return 291 * across, -112 - 104 * (1 - across**2)


def _barrel_roof(hall: Fixture) -> None:
    count = 24
    edge = [_vault(index / count) for index in range(count + 1)]
    hall.outlined(polygon(edge), hall.gradient(LIMESTONE[1], LIMESTONE[3], LIMESTONE[3]))
    for index, ((x0, y0), (x1, y1)) in enumerate(zip(edge, edge[1:])):
        sheet = polygon([(x0, y0), (x0, y0 - _VAULT_RUN), (x1, y1 - _VAULT_RUN), (x1, y1)])
        tone = 0.3 + 0.45 * math.sin(math.pi * (index / count * 0.82 + 0.18)) + hall.jitter(0.03)
        hall.outlined(sheet, shade(VERDIGRIS, tone), 1.2, VERDIGRIS[0])
        laps = "".join(f"M{x0} {y0 - up - index % 2 * 22}L{x1} {y1 - up - index % 2 * 22}"
                       for up in (24, 68, 108))
        hall.line(laps, VERDIGRIS[1], 1, 0.6)
        if index in (5, 8, 15, 18):
            pane = polygon([(x0, y0 - 36), (x0, y0 - 104), (x1, y1 - 104), (x1, y1 - 36)])
            glaze(hall, pane, f"M{x0} {y0 - 70}L{x1} {y1 - 70}")
    hall.line("".join(f"M{x + 2} {y}v{-_VAULT_RUN}" for x, y in edge[:-1]), VERDIGRIS[4], 1, 0.45)
    leaf_litter(hall, (-200, -290, 400, 70), 24)
    rim = "M-291 -112q291 -208 582 0"
    rod(hall, moved(rim, 0, -_VAULT_RUN), VERDIGRIS[3], 4)
    rod(hall, rim, CRIMSON[3], 10)
    hall.line(moved(rim, 0, -2), CREAM, 2)


def goose_badge(sprite: Sprite, x: float, y: float, scale: float) -> None:
    with sprite.placed(x, y, scale=scale):
        sprite.outlined(oval(0, 0, 13, 13), GOLD, 1)
        sprite.fill("M-7 10Q-3 2 -6 -4Q-6 -10 1 -9Q4 -8 5 -6L12 -3L2 -1Q0 4 3 12Q-3 13 -7 10Z", INK)
        sprite.fill("M-3 -6Q1 -5 2 -1Q-3 0 -3 -6Z" + oval(1.5, -6, 0.9, 0.9), "#ffffff")


def _banner(hall: Fixture, x: float, word: str) -> None:
    cloth = f"M{x - 23} -108h46v84l-23 -12l-23 12z"
    hall.fill(moved(cloth, 4, 4), INK, 0.3)
    hall.outlined(cloth, hall.gradient(COBALT[2], COBALT[0]))
    rod(hall, f"M{x - 26} -108h52", GOLD, 2.5)
    goose_badge(hall, x, -83, 1.25)
    write(hall, word, (x, -53), 8, CREAM)


def arena() -> Fixture:
    with standing("arena", 12, 5) as hall:
        bricks(hall, (-288, -114, 576, 114))
        bricks(hall, (-288, -18, 576, 18), STONE, (26, 9))
        ledge(hall, (-288, -120, 576, 8))
        _barrel_roof(hall)
        rays = "".join(f"M{x} -126V{-194 + 68 * (x / 190) ** 2}" for x in range(-168, 169, 24))
        hall.outlined("M-206 -122q206 -156 412 0z", STEEL[1])
        glaze(hall, "M-190 -126q190 -136 380 0z", rays + "M-140 -157h280")
        windows(hall, (-190, -76, 76, 190), -36, (34, 46), arched=False)
        for x, word in ((-250, "GO"), (-132, "GEESE"), (132, "GO"), (250, "HONK")):
            _banner(hall, x, word)
        _glass_doors(hall, WARM)
        for start, end in (((-222, -110), (-160, -110)), ((160, -110), (222, -110))):
            bunting(hall, start, end, 8)
        name_board(hall, "THE ARENA", -106, 18, CRIMSON[1], lit=True)
        goose_badge(hall, 0, -226, 2)
    return hall


def _dish(hall: Fixture) -> None:
    hall.fill(oval(150, -196, 40, 11), INK, 0.3)
    rod(hall, "M122 -198L142 -262L162 -198M128 -216h28L134 -238h16", STEEL[2], 3.5)
    with hall.placed(138, -274, -28):
        hall.outlined("M-54 0Q0 62 54 0Z", hall.gradient(_PANELS[2], _PANELS[0]))
        hall.outlined(oval(0, 0, 54, 21), hall.gradient(_PANELS[1], _PANELS[4]))
        hall.line(oval(0, 4, 32, 11) + "M-54 0Q0 14 54 0M0 -21V21", _PANELS[1], 1)
        rod(hall, "M-36 4L0 -44L36 4", STEEL[3], 1.6)
    hall.lit(oval(117, -313, 5, 5), "#ff5060")


def _greenhouse(hall: Fixture) -> None:
    rod(hall, "M-140 -244q-10 -30 12 -40t8 -26q-10 -8 -15 2", GREEN[3], 6)
    sprouts = leaf(-152, -270, 0.6, 24) + leaf(-110, -280, -0.3, 24)
    hall.outlined(sprouts, GREEN[4], 1.1)
    bars = "M-208 -212h116M-179 -184v-28q0 -30 29 -42q29 12 29 42v28M-150 -184v-70"
    glaze(hall, "M-208 -184v-28q4 -40 58 -42q54 2 58 42v28z", bars, _EERIE)
    fronds = (leaf(x, -197, hall.pick(1, 2.1), 26, 0.3) for x in range(-198, -98, 8))
    hall.glow.fill("".join(fronds), GREEN[2], 0.75)
    ledge(hall, (-212, -185, 124, 9), _PANELS)


def _curtain_wall(hall: Fixture, area: Area, light: tuple[str, str]) -> None:
    left, top, width, height = area
    hall.outlined(box(left - 3, top - 3, width + 6, height + 6, 2), STEEL[1], 1.2)
    xs = range(int(left), int(left + width), 28)
    glaze(hall, box(*area), "".join(f"M{x} {top}v{height}" for x in xs), light)
    flasks = (f"M{x + 14} {top + height - 1}{hall.random.choice(_FLASKS)}" for x in xs)
    hall.glow.fill("".join(flasks), mix(light[1], INK, 0.5))
    gleams = (f"M{x + 5} {top + 14}l9 -9" for x in xs)
    hall.glow.line("".join(gleams), "#ffffff", 1.6, 0.6)


def science() -> Fixture:
    with standing("science", 10, 4) as hall:
        flat_roof(hall, (-242, -250, 484, 102), STEEL + ("#ffffff",))
        _greenhouse(hall)
        _dish(hall)
        for x in (76, 206):
            hall.drum(x, -180, 11, 22, STEEL)
        bricks(hall, (-240, -150, 480, 150), _PANELS, (48, 25))
        ledge(hall, (-243, -154, 486, 9), TEAL)
        for left, upper, lower in ((-224, _EERIE, WARM), (84, _EERIE, _EERIE)):
            _curtain_wall(hall, (left, -132, 140, 40), upper)
            _curtain_wall(hall, (left, -68, 140, 44), lower)
        hall.fill(box(66, -150, 9, 150), INK, 0.25)
        flat_roof(hall, (-68, -268, 136, 66), STEEL + ("#ffffff",))
        bricks(hall, (-66, -204, 132, 204), TEAL, (33, 17))
        hall.outlined(oval(0, -164, 33, 33), TEAL[0])
        for turn in (0, 60, 120):
            with hall.placed(0, -164, turn), hall.glow.placed(0, -164, turn):
                hall.tube(oval(0, 0, 27, 10), MINT, 1.8)
        hall.lit(oval(0, -164, 4.5, 4.5), CREAM)
        _glass_doors(hall, _EERIE)
        ledge(hall, (-52, -89, 104, 8), _PANELS)
        name_board(hall, "SCIENCE", -110, 15, TEAL[0], lit=True)
    return hall


def _shut(hall: Fixture, ramp: Ramp, name: str, board: str) -> None:
    doorway(hall, ramp, UNLIT)
    chained(hall)
    name_board(hall, name, -110, 12, board, lit=False)
    hall.lit(oval(44, -64, 3, 3), "#ff6058")  # the alarm is all that is left on


def planetarium() -> Fixture:
    with standing("planetarium", 6, 4) as hall:
        flat_roof(hall, (-146, -214, 292, 94))
        drum = hall.gradient(*MARBLE[::-1], sideways=True)
        hall.outlined("M-116 -186v32q116 46 232 0v-32z", drum)
        night = hall.gradient("#8494dc", "#4c54a4", "#282c64", sideways=True)
        hall.outlined("M-112 -182C-112 -348 112 -348 112 -182Q0 -138 -112 -182Z", night)
        ribs = (f"M0 -306Q{x} -290 {x} {-160 - 22 * (x / 112) ** 2}" for x in (-88, -48, 0, 88))
        hoops = "M-103 -230Q0 -196 103 -230M-72 -280Q0 -260 72 -280"
        hall.line("".join(ribs) + hoops, INK, 1.1, 0.5)
        hall.outlined("M4 -306Q40 -270 36 -163L62 -167Q66 -276 22 -304Z", INK, 2, MARBLE[2])
        with hall.placed(46, -238, 42):
            hall.outlined(box(-9, -56, 18, 60), hall.gradient(GOLD, WOOD[2], sideways=True))
            hall.outlined(box(-13, -72, 26, 20, 3), hall.gradient(CREAM, GOLD, sideways=True))
        spots = ((-84, -206), (-62, -246), (-30, -226), (-24, -276), (12, -196), (-52, -186))
        hall.line("M-84 -206L-62 -246L-30 -226L12 -196M-62 -246L-24 -276", GOLD, 1, 0.6)
        hall.outlined("".join(star(x, y, 7, 3) for x, y in (*spots, (88, -200))), GOLD, 0.8)
        rod(hall, "M-114 -182Q0 -138 114 -182", MARBLE[3], 4)
        bricks(hall, (-144, -122, 288, 122), MARBLE, (26, 13))
        ledge(hall, (-147, -127, 294, 8), MARBLE)
        for x in (-92, 92):
            hall.outlined(oval(x, -64, 23, 23), MARBLE[3])
            glaze(hall, oval(x, -64, 18, 18), f"M{x - 18} -64h36M{x} -82v36", UNLIT)
        ivy(hall, (-132, -4), (14, 110))
        _shut(hall, COBALT, "PLANETARIUM", COBALT[0])
    return hall


def _frill(y: float, half: float, lobes: int, drop: float, sprite: Sprite) -> str:
    step = 2 * half / lobes
    hem = (f"q{-step / 2} {drop * sprite.pick(0.6, 1.5)} {-step} 0" for _ in range(lobes))
    return f"M{-half} {y - 14}h{2 * half}v14{''.join(hem)}z"


def reuben() -> Fixture:
    with standing("reuben", 8, 4) as hall:
        crust = hall.gradient(_RYE[2], _RYE[1])
        hall.outlined(box(-192, -40, 384, 40, 12), crust)
        bricks(hall, (-182, -80, 364, 40), ("#4c2838", "#884850", "#b87074", "#d89c94"), (60, 10))
        slits = "".join(box(side * x - 17, -68, 34, 16) for side in (-1, 1) for x in (72, 114, 156))
        glaze(hall, slits, "", UNLIT)
        hall.outlined("M-188 -114h376v32h-30l-26 12l-26 -12h-200l-30 11l-28 -11h-36z", "#e4cc84")
        holes = ((-164, -94, 7), (-128, -90, 9), (-88, -96, 6), (84, -93, 8), (128, -88, 6))
        glaze(hall, "".join(oval(x, y, r, r) for x, y, r in (*holes, (164, -95, 8))), "", UNLIT)
        hall.outlined(_frill(-114, 192, 19, 16, hall), hall.gradient(GREEN[2], GREEN[3]), 1.2)
        hall.outlined(box(-195, -186, 390, 64, 14), crust)
        hall.outlined(box(-195, -254, 390, 96, 20), _RYE[2])
        hall.outlined(box(-185, -246, 370, 80, 15), hall.gradient(_RYE[3], _RYE[4]), 1, _RYE[1])
        shutters = "".join(f"M{x} -156v32M{x} -38v36" for x in range(-168, 169, 24))
        hall.line(shutters, _RYE[0], 1, 0.4)
        seeds = (leaf(hall.jitter(170), hall.pick(-236, -176), seed, 8) for seed in range(46))
        hall.fill("".join(seeds), _RYE[1], 0.7)
        hall.line("".join(f"M{x} -178l44 -56" for x in range(-160, 130, 56)), _RYE[1], 7, 0.3)
        hall.fill(oval(54, -203, 18, 5), INK, 0.3)
        rod(hall, "M44 -204V-328", WOOD[4], 4)
        hall.outlined(oval(44, -286, 19, 24), hall.gradient("#b4c464", "#587038", sideways=True))
        hall.outlined(oval(44, -304, 8, 5), RUST[2], 1.1)
        hall.outlined(box(-36, -82, 72, 78), CEMENT[2])
        hall.outlined(box(-26, -70, 26, 64) + box(0, -70, 26, 64), hall.gradient(IRON[1], IRON[2]))
        steps(hall, 38)
        chained(hall)
        hall.lit(oval(0, -76, 3, 3), "#ff6058")
        name = lettering("REUBEN BUILDING", (0, -140), 14)
        rod(hall, name, _RYE[4], 2.4)
    return hall


def _scallop(hall: Fixture) -> None:
    ribs = 11
    for index in sorted(range(ribs), key=lambda rib: -abs(rib - ribs // 2)):
        (x0, y0), (xm, ym), (x1, y1) = (
            (-math.cos(angle) * 182 * reach, -150 - math.sin(angle) * 158 * reach)
            for share, reach in ((0, 1), (0.5, 1.2), (1, 1))
            for angle in (0.1 + (math.pi - 0.2) * (index + share) / ribs,)
        )
        tint = ("#f4c8dc", "#c8dcf0", "#dcccf4")[index % 3]
        rib = f"M0 -128L{x0} {y0}Q{xm} {ym} {x1} {y1}Z"
        hall.outlined(rib, hall.gradient(_NACRE[4], tint, _NACRE[1]), 1.3, _NACRE[0])
        hall.line(f"M{xm * 0.3} {-128 + (ym + 128) * 0.3}L{xm * 0.82} {-128 + (ym + 128) * 0.82}",
                  "#ffffff", 3, 0.6)
    hall.fill(oval(4, -160, 52, 46), hall.haze(_NACRE[0], 0.9))
    hall.outlined(oval(0, -166, 33, 33), hall.gradient("#ffffff", "#f4e4f0", _NACRE[1]))
    hall.fill(oval(-11, -179, 10, 7), "#ffffff")


def pearl_hall() -> Fixture:
    with standing("pearl_hall", 8, 4) as hall:
        flat_roof(hall, (-194, -204, 388, 84), _NACRE)
        _scallop(hall)
        bricks(hall, (-192, -122, 384, 122), _NACRE, (32, 15))
        windows(hall, (-148, -84, 84, 148), -28, (28, 62), UNLIT)
        for x in (-180, -116, -52, 52, 116, 180):
            column(hall, x, 0, (13, 112), _NACRE)
        hall.outlined(_frill(-120, 195, 18, 13, hall), hall.gradient(_NACRE[4], _NACRE[2]), 1.2)
        beads = (oval(x, -135, 4.5, 4.5) for x in range(-190, 191, 10))
        hall.outlined("".join(beads), _NACRE[4], 0.9, _NACRE[0])
        _shut(hall, TEAL, "PEARL HALL", _NACRE[0])
    return hall


def sprites() -> Iterator[Sprite]:
    for build in (arena, science, planetarium, reuben, pearl_hall):
        yield from build().layers()
