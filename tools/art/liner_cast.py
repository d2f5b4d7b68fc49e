"""Squad's heroes, the parts of its foes, and its items.

A part faces right, and is anchored where it joins the trunk. What is flesh, or an item's main
material, is drawn in greys for the game to tint.
"""

from collections.abc import Iterator

from .college_parts import COAL, CREAM, RED, STEEL, Piece
from .palette import INK, mix
from .paths import box, oval

PALE, MID, DARK, BONE = "#ffffff", "#cfcad4", "#8e8898", "#fff6dc"

# Suit, skin, hair, and the hair's shape behind the head.
CREW = (
    ("#e05848", "#d8a078", "#38242c", "M-13 -40q-5 18 2 22h22q7 -4 2 -22z"),
    ("#f09830", "#f4c8a8", "#c85830", oval(0, -52, 7, 6)),
    ("#f0f0f8", "#f4d8b8", "#201c30", "M-10 -46q-16 2 -10 24q8 -8 12 -14z"),
    ("#48c0a0", "#8c5838", "#241c24", oval(0, -41, 17, 15)),
    ("#5890e8", "#f8dcc8", "#f0d880", "M-14 -38l-2 22h6zM14 -38l2 22h-6z"),
    ("#a068d8", "#c89068", "#405890", "M-15 -38q0 -16 15 -16t15 16q2 16 -15 16t-15 -16z"),
    ("#e8d040", "#e8b890", "#48a8a0", "M-10 -46l2 -11l6 7l4 -9l4 9l6 -6v10z"),
    ("#78c050", "#b07850", "#583828", oval(-13, -47, 6, 6) + oval(13, -47, 6, 6)),
    ("#f078b0", "#d09870", "#181420", "M-14 -42q-6 24 0 28h28q6 -4 0 -28z"),
    ("#a0a8b8", "#784830", "#e8b040", "M-13 -44q-3 -15 13 -14t13 14z"),
)


def hero(number: int) -> Piece:
    suit, skin, hair, shape = CREW[number]
    p = Piece(f"hero_{number}", 22, 62, 4)
    p.outlined(shape, hair, 1.2)
    p.slab(-10, -27, 9, 17, STEEL[2], 3)
    for x in (-5, 5):
        p.slab(x, -12, 7.5, 10, mix(suit, INK, 0.35), 2)
        p.slab(x + 1, -5, 10, 5.5, COAL[2], 2.5)
    p.slab(0, -28, 20, 19, p.gradient(suit, mix(suit, INK, 0.25)), 6)
    p.fill(box(-9.4, -15, 18.8, 3), COAL[1])
    p.slab(2, -23, 7, 5, CREAM[4], 1)
    for x in (-11, 12):
        p.rod(f"M{x * 0.8} -24L{x} -16", suit, 4.5)
        p.disc(x, -14, 3, 3, CREAM[3])
    p.disc(0, -28, 10, 3.5, STEEL[3])
    p.disc(0, -38, 12, 11, skin)
    p.outlined("M-12.5 -37q-2 -14 12 -14q13 0 13 12q-8 -1 -12 -6q-4 7 -13 8z", hair, 1.1)
    for eye in (-2.5, 6.5):
        p.fill(oval(eye, -36.5, 2.7, 3.1), PALE)
        p.fill(oval(eye + 0.6, -36.3, 1.7, 2.3), INK)
    p.line("M0 -31q2.5 1.4 5 0", INK, 1)
    return p


BODY = "M-17 0q0 -12 15 -12q6 0 9 2q2 -7 9 -6q8 1 8 9q0 8 -10 9q-4 9 -16 9q-15 0 -15 -11z"
# Each is drawn as outlined shapes, and then lines in ink.
PARTS: dict[str, tuple[list[tuple[str, str]], str]] = {
    "furry_trunk": ([(BODY, PALE)], "M-11 -5l3 3m2 -7l3 3m-5 7l3 3m5 -6l3 3"),
    "scaly_trunk": ([("M-14 -8l3 -8l4 5l4 -7l4 7l3 -4l2 6z", MID), (BODY, PALE)],
                    "M-12 0q3 3 6 0q3 3 6 0q3 3 6 0M-9 5q3 3 6 0q3 3 6 0"),
    "chitin_trunk": ([(oval(-9, 0, 11, 10), MID), (oval(4, -2, 9, 9), PALE),
                      (oval(16, -7, 8, 8), PALE)], "M-14 -8q-3 8 0 16M-8 -10q-3 10 0 20"),
    "feathered_trunk": ([("M-12 -4l-13 -8l5 9l-6 3l14 5z", MID), (BODY, PALE)],
                        "M-8 -4q4 8 12 4M-9 1q4 7 11 5"),
    "sac": ([("M-17 2q-3 -20 16 -20q22 -2 23 14q1 15 -20 15q-17 0 -19 -9z", PALE),
             (oval(-7, -6, 4, 3) + oval(0, 4, 3, 2.4) + oval(-10, 3, 2, 2), DARK)], ""),
    "stalk": ([("M-12 8q-3 -12 8 -14q8 -2 8 -8q2 -8 12 -6q9 3 6 12q-3 6 -9 7q-4 12 -25 9z", PALE)],
              "M-6 0l3 6M0 -4l3 7M5 -7l4 6"),
    "whorl": ([(oval(14, -6, 9, 9), MID), (oval(-3, -3, 15, 14), PALE)],
              "M-3 -3q4 0 3 4q-4 5 -9 -1q-2 -9 8 -9q9 2 8 12"),
    "core": ([("M-16 -6l8 -9h24l8 9v8l-8 8h-24l-8 -8z", STEEL[3]), (oval(-2, -2, 7, 7), "#70f0e0")],
             "M10 -14v23"),
    "jaws": ([("M-5 -4h14q3 4 0 5l-5 2l5 3q-3 5 -14 2z", RED[1]),
              ("M-2 -4l2 6l2 -6l2 6l2 -6zM0 7l2 -4l2 4z", BONE)], ""),
    "claws": ([("M-4 2q10 -5 15 4q-7 -3 -13 0z"
                "M-4 6q10 -2 12 7q-6 -5 -12 -3zM-4 -2q12 -7 17 1q-9 -2 -15 3z",
                BONE)], ""),
    "horns": ([("M-3 -8q10 -1 11 -16q6 16 -7 23z", BONE)], "M1 -9l3 4M5 -13l3 3"),
    "sting": ([("M-4 -2l19 3l-19 5z", "#d0a0ff")], ""),
    "beak": ([("M-3 -8q13 0 15 9q-8 -2 -15 2z", "#f8c040")], "M-2 -2l11 1"),
    "venom_glands": ([(oval(0, 3, 6, 5), "#90f050"), ("M3 -3l2 9l2 -9z", BONE)], ""),
    "buzz_saw": ([("M6 -10l3 4l5 -1l-1 5l4 3l-4 3l1 5"
                   "l-5 -1l-3 4l-3 -4l-5 1l1 -5l-4 -3l4 -3l-1 -5l5 1z",
                   STEEL[4]), (oval(6, 1, 2.5, 2.5), RED[2])], ""),
    "nail_gun": ([(box(-5, -3, 20, 6, 1), STEEL[2]), (box(-6, -6, 11, 12, 2), "#f0a030")], ""),
    "pincers": ([("M-4 0q6 -13 19 -5q-8 0 -10 5q2 5 10 5q-13 8 -19 -5z", "#ff8870")], ""),
    "lashes": ([("M-4 -2q8 -8 12 -2t9 -6q-1 14 -10 9t-11 3zM-4 4q8 0 10 4t10 0q-6 10 -12 4t-8 -4z",
                 "#ffc060")], ""),
    "spout": ([("M-4 -3l13 -4v14l-13 -4z", "#90f050"), (oval(9, 0, 2.6, 7), "#285020")], ""),
    "boss": ([("M-5 -11q15 2 14 10q0 9 -14 10q5 -10 0 -20z", BONE)], "M2 -6q3 5 0 11"),
    "barb": ([("M-4 0l9 -3l-2 -5l14 7l-13 8l1 -5z", "#d0a0ff")], ""),
    "emitter": ([(box(-5, -3, 16, 6, 2), STEEL[2]), (oval(11, 0, 4, 6), "#60e0ff")],
                "M0 -3v6M4 -3v6"),
    "shears": ([("M-4 2l20 -11l-11 12zM-4 -2l20 11l-11 -12z", STEEL[4])], ""),
    "paws": ([("M-13 -4v11h9v-3h-2v-8zM5 -4v11h9v-3h-2v-8z", MID)], ""),
    "hooves": ([("M-13 -4l1 9h5l1 -9zM5 -4l1 9h5l1 -9z", MID),
                (box(-13, 4, 7, 4) + box(5, 4, 7, 4), COAL[2])], ""),
    "many_legs": ([("".join(f"M{x} -4l-6 4l-1 8l4 -7l6 -3z" for x in (-11, -3, 5, 13)), DARK)], ""),
    "stumpy_legs": ([(box(-14, -2, 10, 9, 3) + box(3, -2, 10, 9, 3), MID)], ""),
    "treads": ([(box(-18, -2, 36, 10, 5), COAL[2]),
                ("".join(oval(x, 3, 2.6, 2.6) for x in (-12, -4, 4, 12)), STEEL[3])], ""),
    "stilts": ([("M-8 -5l-12 -2l3 15l1 -11l8 2zM6 -5l13 -2l-2 15l-2 -11l-9 2zM-3 -4l2 13l3 -13z",
                 MID)], ""),
    "tentacles": ([("".join(f"M{x} -4q-1 8 -7 8q2 6 8 2q5 -3 5 -10z" for x in (-11, -2, 7)), MID)],
                  ""),
    "struts": ([("M-12 -4l-5 6l3 6h6l-4 -6l5 -6zM6 -4l5 6l-4 6h7l3 -6l-6 -6z", STEEL[2])], ""),
    "tail": ([("M3 2q-13 2 -13 -9q0 -6 -5 -7q10 -2 9 7q1 5 9 4z", MID)], ""),
    "paddle_tail": ([("M3 -5q-10 0 -19 6q9 6 19 4z", MID)], "M-9 1h9"),
    "fluke": ([("M3 -3l-9 1l-8 -9q1 9 2 11q-2 4 -3 10l9 -7l9 1z", MID)], ""),
    "wings": ([("M3 2q-2 -20 -23 -20q4 5 2 9q6 0 6 6q6 -1 7 6z", MID)], "M1 0l-16 -14"),
    "vanes": ([("M0 2q-20 -6 -16 -22q14 2 16 22zM2 2q-6 -16 4 -24q6 12 -4 24z", MID)], ""),
    "shell": ([("M-16 7q0 -15 14 -15t13 15z", DARK)], "M-8 -6l2 13M3 -7l-1 14"),
    "thick_hide": ([("M-14 4q2 -11 12 -11t11 11q-11 4 -23 0z", MID)], "M-7 -5v9M0 -7v12"),
    "steel_plates": ([("M-15 6l3 -12h18l4 12z", STEEL[3])], "M-3 -6v12M-9 0h.1M3 0h.1"),
    "carapace": ([("M-17 6l1 -13l6 4l3 -11l6 8l6 -7l4 19z", DARK)], ""),
    "casing": ([("M-17 4q2 -14 15 -14t14 14z", "#d8b060")], "M-10 -2h16"),
    "eyes": ([(oval(-3, 0, 3.4, 3.8) + oval(4, 0, 3.4, 3.8), "#fff8c0")],
             "M-2 -1v2M5 -1v2M-7 -5l6 2M8 -5l-5 2"),
    "camera_eye": ([(box(-6, -5, 12, 9, 2), STEEL[1]), (oval(3, 0, 3.6, 3.6), "#ff4030")], ""),
    "eyestalks": ([("M-4 2l-3 -12h2l4 12zM1 2l4 -14h2l-3 14z", "#e0c0e0"),
                   (oval(-6, -12, 4, 4) + oval(6, -14, 4, 4), "#fff8c0")], "M-5 -13v2M7 -15v2"),
    "prism": ([("M0 -7l7 7l-7 6l-7 -6z", "#ff60d0")], ""),
    "ears": ([("M-6 4l-2 -11l8 7zM1 2l4 -10l4 11z", MID)], ""),
    "feelers": ([("M-2 4q-2 -10 -12 -13q12 0 14 13zM2 4q2 -12 12 -14q-8 6 -10 14z", MID)], ""),
    "aerials": ([("M-4 4v-14h2v14zM3 4v-9h2v9z", STEEL[3]), (oval(-3, -11, 2.4, 2.4), RED[3])], ""),
    "snout": ([("M-4 -4q10 0 10 4t-10 4z", PALE), (oval(5, -1, 2.4, 2), COAL[0])], ""),
    "fronds": ([("M-3 0l9 -7l-2 6l7 1l-7 2l2 6z", MID)], ""),
    "brain": ([("M-7 3q0 -8 8 -8t8 8z", PALE)], ""),
    "lobes": ([("M-10 4q-5 -10 3 -12q4 -6 9 -1q10 0 7 13z", "#ffd8f0")],
              "M-4 -6q3 3 0 7M2 -7q3 4 1 8"),
    "lattice": ([("M-8 4l2 -11h12l2 11z", "#a0f8f0")], "M-2 -7v11M3 -7v11M-7 -1h14"),
}

ITEMS: dict[str, tuple[list[tuple[str, str]], str]] = {
    "scrap": ([("M-14 -6l12 -7l15 5l-3 8l4 9l-16 4l-11 -6z", PALE)], "M-7 -3h.1M6 -4h.1M-3 7l9 -3"),
    "plank": ([("M-16 7l26 -20l6 7l-26 20z", PALE)], "M-9 7l12 -9M4 -1l6 -5"),
    "cloth": ([("M-14 -8q14 -6 28 0v17q-14 -6 -28 2z", PALE)], "M-14 0q14 -6 28 0"),
    "coil": ([(oval(0, 0, 13, 12), PALE), (oval(0, 0, 5, 4.5), COAL[1])], "M0 12h15"),
    "gem": ([("M-13 -4l6 -8h14l6 8l-13 17z", PALE)], "M-13 -4h26M-4 -4l4 17l4 -17"),
    "bulb": ([(box(-5, 5, 10, 9, 2), DARK), (oval(0, -4, 10, 11), PALE)], "M-3 3l3 -8l3 8"),
    "chip": ([(box(-13, -10, 26, 20, 2), PALE), (box(-5, -5, 10, 10), COAL[1])],
             "M-13 -3h8M5 3h8M0 5v5"),
    "can": ([(box(-4, -15, 8, 5, 1), DARK), (box(-9, -11, 18, 25, 3), PALE)], "M2 -5l-5 7h6l-5 7"),
    "leaf": ([("M-12 12q-2 -24 24 -25q2 24 -24 25z", PALE)], "M-14 14l20 -21"),
    "pack": ([(box(-12, -12, 24, 26, 6), PALE), (box(-7, 2, 14, 9, 2), MID)],
             "M-12 -3h24M-5 -12q5 -7 10 0"),
    "torch": ([("M-15 9l16 -13l5 6l-16 13z", MID), ("M-1 -6l7 -9l10 12l-10 6z", PALE)], ""),
    "mirror": ([(box(-2.5, 4, 5, 13, 2), DARK), (oval(0, -5, 10, 11), PALE)], "M-4 -3l6 -7"),
    "flask": ([("M-4 -14h8v9l9 16q0 3 -4 3h-18q-4 0 -4 -3l9 -16z", PALE)], "M-8 3h16"),
    "kit": ([(box(-14, -10, 28, 22, 4), PALE),
             ("M-2.5 -6h5v4.5h4.5v5h-4.5v4.5h-5v-4.5h-4.5v-5h4.5z", "#508860")], ""),
    "rounds": ([("".join(f"M{x} 12v-16q4 -12 8 0v16z" for x in (-13, -4, 5)), PALE)], "M-13 -2h26"),
    "club": ([("M-15 12l16 -21q8 -9 13 -4t-4 13l-22 16z", PALE)], "M-10 6l4 4"),
    "knife": ([("M-14 10l8 -8l4 4l-8 8z", DARK), ("M-6 1q8 -10 19 -14q-2 12 -14 19z", PALE)], ""),
    "sword": ([("M-8 4l19 -19l5 -1l-1 5l-19 19z", PALE),
               ("M-13 0l13 13l-2 2l-5 -4l-6 6l-4 -4l6 -6l-4 -5z", DARK)], ""),
    "spear": ([("M-17 14l23 -23l3 3l-23 23z", DARK), ("M2 -8q5 -8 15 -9q-1 10 -9 15z", PALE)], ""),
    "axe": ([("M-15 13l22 -26l4 3l-22 26z", DARK),
             ("M1 -10l5 -4q3 7 11 6q0 10 -9 13q1 -9 -7 -15z", PALE)], ""),
    "hammer": ([("M-15 12l17 -17l4 4l-17 17z", DARK), ("M-5 -9l8 -8l14 14l-8 8z", PALE)], ""),
    "pistol": ([("M-12 -2h9l-3 15h-8z", DARK), (box(-13, -9, 28, 8, 2), PALE)], "M-3 4h5v-5"),
    "rifle": ([("M-18 2l11 -4h14v4h-12l-11 8z", DARK), (box(-8, -6, 26, 4.5, 1), PALE)],
              "M-2 -9h9"),
    "bomb": ([(box(-4, -14, 8, 7, 1), DARK), (oval(0, 2, 10, 12), PALE)], "M-10 2h20M0 -10v24"),
    "helmet": ([("M-13 6q-1 -19 13 -19t13 19z", PALE), (box(-16, 4, 32, 6, 3), MID)], "M0 -13v10"),
    "vest": ([("M-6 -13q6 6 12 0l10 5l-4 8l-2 -1v15h-20v-15l-2 1l-4 -8z", PALE)], "M0 -9v23"),
}


def drawn(table: dict[str, tuple[list[tuple[str, str]], str]]) -> Iterator[Piece]:
    for name, (shapes, lines) in table.items():
        piece = Piece(name, 30, 28, 22)
        for data, colour in shapes:
            piece.outlined(data, piece.gradient(colour, mix(colour, INK, 0.28)), 1.4)
        piece.line(lines, INK, 1.4, 0.8)
        yield piece


def heroes() -> Iterator[Piece]:
    yield from (hero(number) for number in range(len(CREW)))


def parts() -> Iterator[Piece]:
    yield from drawn(PARTS)


def items() -> Iterator[Piece]:
    yield from drawn(ITEMS)
