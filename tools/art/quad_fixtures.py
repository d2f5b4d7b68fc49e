"""What stands along the campus's paths."""

from collections.abc import Iterator

from .neon import COBALT, CORAL, STEEL, TEAL, Fixture, near_arc, ring, star
from .palette import CRIMSON, GOLD, INK, IRON, RUST, WOOD
from .paths import box, oval
from .quad_letters import write
from .quad_parts import CREAM, LIMESTONE, VERDIGRIS, glaze, leaf_litter, ledge, rod
from .svg import Sprite

_WATER = ("#4890c0", "#88dce4")


def lamp_post() -> Fixture:
    lamp = Fixture("lamp_post", 30, 140, 16)
    iron = lamp.gradient(IRON[3], IRON[1], IRON[0], sideways=True)
    lamp.outlined("M-10 9V3L-5 -3V-20L-2.5 -25V-98H2.5V-25L5 -20V-3L10 3V9Q0 13 -10 9Z", iron, 1.2)
    rod(lamp, "M0 -88H21M-5 -22H5", IRON[2], 1.8)
    lamp.outlined("M5 -86H20V-54L12.5 -60L5 -54Z", CRIMSON[3], 1.1)
    write(lamp, "C", (12.5, -74), 10, GOLD)
    lamp.outlined("M-14 -121L-3 -130L0 -136L3 -130L14 -121ZM-8 -101H8L3 -95H-3Z", iron, 1.2)
    glaze(lamp, "M-11 -121H11L7 -101H-7Z", "", ("#fffce0", "#ffc060"))
    lamp.glow.line("M-4 -121L-2.5 -101M4 -121L2.5 -101", "#b87838", 1)
    return lamp


def _park_bench() -> Fixture:
    bench = Fixture("park_bench", 50, 42, 22)
    rod(bench, "M-36 -32V16M36 -32V16", IRON[1], 3.5)
    for y, half in ((-34, 42), (-25, 42), (-16, 42), (-5, 43), (2, 44)):
        bench.outlined(box(-half, y, 2 * half, 7, 2), bench.gradient(WOOD[4], WOOD[2]), 1.1)
    rod(bench, "M-43 -16q-5 6 -1 14v19M43 -16q5 6 1 14v19", IRON[2], 2.5)
    bench.outlined(box(-7, -24, 14, 5), GOLD, 0.7)
    leaf_litter(bench, (8, -3, 28, 9), 3)
    return bench


def _bike_rack() -> Fixture:
    rack = Fixture("bike_rack", 52, 40, 22)
    rod(rack, "".join(f"M{x} 8V-18a8 8 0 0 1 16 0V8" for x in (-42, -8, 26)), STEEL[3], 2.6)
    wheels = oval(-35, 5, 11, 11) + oval(1, 5, 11, 11) + oval(35, 4, 11, 11)
    rod(rack, wheels, IRON[1], 2)
    rack.line("".join(f"M{x - 9} 5h18M{x} -4v18" for x in (-35, 1, 35)), STEEL[3], 0.7)
    rod(rack, "M-35 5L-25 -12H-5L-19 5ZM-19 5L-27 -17M1 5L-7 -21h-5", CORAL[2], 2.2)
    rack.outlined(oval(-28, -19, 6, 2.4) + box(-3, -22, 12, 9, 2), WOOD[3], 1)
    rod(rack, oval(27, -4, 4, 5), GOLD, 1.6)  # the wheel, at least, was safe
    return rack


def _founder(statue: Fixture) -> None:
    bronze = statue.gradient(VERDIGRIS[4], VERDIGRIS[3], VERDIGRIS[1], sideways=True)
    rod(statue, "M-28 -14V-62m-5 0h10", VERDIGRIS[2], 3)
    statue.outlined("M-35 -18h14v10q-7 12 -14 0z", bronze, 1.2)
    statue.outlined("M-13 -28V-5q-7 1 -6 5H-2V-28ZM2 -28V0H19q1 -4 -6 -5V-28Z", VERDIGRIS[2], 1.2)
    rod(statue, "M-12 -60L-27 -52M12 -60L27 -50L31 -36", VERDIGRIS[3], 7)
    rod(statue, "M31 -36l1 9", VERDIGRIS[4], 2.4)
    statue.outlined("M-13 -67H13Q22 -42 19 -20L0 -29L-19 -20Q-22 -42 -13 -67Z", bronze)
    statue.line("M-8 -66L0 -50L8 -66M0 -50V-30M3 -42q6 5 11 0", VERDIGRIS[0], 1.1)
    statue.outlined(oval(-14, -75, 6, 9) + oval(14, -75, 6, 9), VERDIGRIS[4], 1.1)
    statue.outlined(oval(0, -80, 15, 15), bronze)
    statue.line("M-9 -83h5M4 -83h5" + oval(6.5, -82, 4.6, 4.6), VERDIGRIS[0], 1.3)
    statue.outlined("M0 -77Q-8 -79 -13 -72Q-4 -69 0 -74Q4 -69 13 -72Q8 -79 0 -77Z", VERDIGRIS[4], 1)
    with statue.placed(2, -91, 12):
        statue.outlined("M-12 0L-3 -34H3L12 0Z", statue.gradient(RUST[3], RUST[2], sideways=True))
        statue.fill("M-8.5 -11L-6.3 -19H6.3L8.5 -11Z", "#ffffff")
        statue.outlined(box(-18, -2, 36, 5, 2), RUST[3], 1.2)


def founder_statue() -> Fixture:
    statue = Fixture("founder_statue", 52, 162, 52)
    statue.block(0, 6, (92, 80, 10), LIMESTONE[1:])
    statue.block(0, 2, (66, 44, 40), LIMESTONE[1:])
    ledge(statue, (-37, -20, 74, 7))
    statue.outlined(box(-29, -5, 58, 20, 2), "#6c5038", 1)
    write(statue, "CORNELIUS", (0, 5), 6, GOLD)
    leaf_litter(statue, (-42, 26, 84, 8), 6)
    with statue.placed(0, -31):
        _founder(statue)
    return statue


def fountain() -> Fixture:
    well = Fixture("fountain", 74, 100, 74)
    well.drum(0, 12, 70, 16, LIMESTONE[1:])
    joints = (f"M{x} {-4 + 57.4 * (1 - (x / 70) ** 2) ** 0.5}v16" for x in range(-60, 61, 20))
    well.line("".join(joints), LIMESTONE[0], 1)
    well.outlined(ring(0, -4, 59), LIMESTONE[1], 1.2)
    well.outlined(oval(0, 1, 57, 43), well.gradient(*_WATER), 1)
    well.fill(oval(-30, 26, 2.5, 2) + oval(14, 34, 2.5, 2) + oval(-42, 8, 2.5, 2), GOLD)
    well.drum(0, 4, 10, 38, LIMESTONE[1:])
    well.outlined("M-31 -38Q0 2 31 -38Z", well.gradient(LIMESTONE[3], LIMESTONE[1]))
    well.outlined(oval(0, -39, 31, 14), LIMESTONE[4])
    well.outlined(oval(0, -39, 25, 10), _WATER[1], 1)
    well.drum(0, -39, 5, 22, LIMESTONE[1:])
    jets = "M0 -62Q-10 -112 -20 -42M0 -62Q10 -112 20 -42M0 -62V-94M-30 -38q-10 4 -11 40"
    jets += "M30 -38q10 4 11 40M-14 -27q-4 8 -4 44M14 -27q4 8 4 44"
    well.glow.line(jets, "#90dcff", 5, 0.35)
    well.glow.line(jets, "#e4faff", 1.6, 0.85)
    splashes = (oval(x, y, 8, 3.4) for x, y in ((-41, 3), (41, 3), (-18, 18), (18, 18)))
    well.glow.line("".join(splashes) + near_arc(0, 2, 40), "#e4faff", 1.1, 0.6)
    well.outlined("M27 27q8 2 13 -3q2 10 -7 10q-7 0 -6 -7z" + oval(29, 23, 4, 4), "#ffdc48", 1)
    well.outlined("M25 22l-4 2l4 1z", RUST[3], 0.7)
    return well


def _signpost() -> Fixture:
    post = Fixture("signpost", 40, 88, 16)
    rod(post, "M0 10V-80", WOOD[2], 5)
    for y, tilt, way, word in ((-70, -5, 1, "EXAMS"), (-52, 4, -1, "NAPS"), (-34, -3, 1, "GEESE")):
        with post.placed(0, y, tilt):
            arrow = f"M{-25 * way} -7.5H{24 * way}L{34 * way} 0L{24 * way} 7.5H{-25 * way}Z"
            post.outlined(arrow, post.gradient(CREAM, WOOD[4]), 1.2)
            write(post, word, (way, 0), 8, WOOD[0])
    return post


def _golf_cart() -> Fixture:
    cart = Fixture("golf_cart", 52, 74, 24)
    rod(cart, "M-38 -6V-48M30 -8L22 -48M20 -10L12 -24m-4 3l8 -6", IRON[2], 2.2)
    cart.outlined("M-32 -32h8l3 17H2v9H-32Z", WOOD[3])
    cart.outlined("M-45 10V-12H-24L-20 -6H4V2H16L20 -14Q44 -14 46 0V10Z",
                  cart.gradient("#ffffff", "#b8c0d4"))
    cart.fill(box(-44, 2, 89, 5), "#28345e")
    cart.outlined(star(31, -5, 6, 3), GOLD, 0.8)
    cart.outlined(oval(-28, 11, 9, 9) + oval(29, 11, 9, 9), IRON[0])
    cart.fill(oval(-28, 11, 4, 4) + oval(29, 11, 4, 4), STEEL[3])
    cart.outlined(box(-45, -62, 76, 20, 6), cart.gradient(COBALT[2], COBALT[0]))
    write(cart, "SAFETY", (-7, -49), 7, "#f0e050")
    cart.lit("M-12 -60v-4a5 5 0 0 1 10 0v4z" + oval(45, -3, 2, 3), "#ffc040")
    cart.outlined(box(-44, -20, 13, 8, 1), "#ff9cc8", 1)
    return cart


def _emergency_phone() -> Fixture:
    phone = Fixture("emergency_phone", 18, 94, 16)
    phone.outlined(box(-11, -74, 22, 85, 4), phone.gradient(COBALT[3], COBALT[1], sideways=True))
    write(phone, "H\nE\nL\nP", (0, -28), 6.5, "#ffffff")
    phone.outlined(box(-7, -64, 14, 25, 2), "#f0e050", 1)
    phone.line("M2 -59q-8 7 0 15", INK, 3.2)
    phone.lit("M-7 -75v-7a7 7 0 0 1 14 0v7z", "#88b4ff")
    phone.glow.fill(oval(0, -81, 3, 4), "#ffffff")
    return phone


def _sale_sign() -> Fixture:
    sign = Fixture("sale_sign", 54, 86, 18)
    rod(sign, "M-34 12V-40M34 12V-40", WOOD[2], 5)
    with sign.placed(0, -46, -3):
        sign.outlined(box(-48, -34, 96, 64, 3), sign.gradient("#ffffff", "#dcd8d0"))
        sign.fill(box(-46, -32, 92, 21, 2), CRIMSON[3])
        write(sign, "FOR SALE", (0, -21.5), 11, "#ffffff")
        sign.outlined(box(-42, -5, 24, 28, 4), COBALT[1], 1)
        write(sign, "P", (-30, 9), 17, "#ffffff")
        write(sign, "COMING\nMONDAY", (15, 2), 9, IRON[1])
    return sign


def _manhole() -> Fixture:
    hole = Fixture("manhole", 40, 28, 28)
    hole.outlined(ring(0, 0, 27), LIMESTONE[1])
    hole.outlined(ring(0, 0, 21), hole.gradient("#502418", "#ffb050"))
    hole.glow.fill("M-4 -17A21 17 0 0 0 -2 17Q-22 0 -4 -17Z", "#ffc060", 0.9)
    hole.outlined(ring(12, -2, 22), hole.gradient(IRON[3], IRON[2]))
    hole.line(ring(12, -2, 16), IRON[1], 1.4)
    write(hole, "NO", (12, -2), 10, IRON[0])
    return hole


def _porch_light() -> Fixture:
    """A mat. Doors are on the line between two tiles, so it lies across this one's west side."""
    mat = Fixture("porch_light", 60, 16, 16)
    mat.outlined(box(-56, -12, 64, 24, 3), TEAL[0], 1.2)
    mat.fill(box(-53, -9, 58, 18, 2), "#c89858")
    write(mat, "WELCOME", (-24, 0), 7.5, WOOD[1])
    return mat


def sprites() -> Iterator[Sprite]:
    for draw in (
        lamp_post, _park_bench, _bike_rack, founder_statue, fountain, _signpost, _golf_cart,
        _emergency_phone, _sale_sign, _manhole, _porch_light,
    ):
        yield from draw().layers()
