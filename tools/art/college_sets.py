"""What Campus's backdrops need beside the floors' own props."""

from collections.abc import Iterator

from .college_parts import AMBER, BRASS, CREAM, RED, STEEL, WALNUT, Piece
from .paths import box, oval


def judges_bench() -> Piece:
    bench = Piece("judges_bench", 80, 76, 2)
    bench.slab(0, -56, 132, 56, bench.gradient(WALNUT[3], WALNUT[1]))
    for x in (-44, 44):
        bench.outlined(box(x - 15, -46, 30, 38, 1), WALNUT[2], 0.8, WALNUT[0])
    bench.slab(0, -61, 146, 7, bench.gradient(WALNUT[4], WALNUT[2]), 2)
    bench.disc(0, -30, 18, 18, bench.gradient(BRASS[4], BRASS[1]))
    # The scales of justice, with a loaf in one pan.
    bench.line("M0 -42v23m-6 0h12M-11 -36l22 -4M-11 -36v7M11 -40v7", WALNUT[0], 1.4)
    bench.fill("M-16 -28h10q-5 6 -10 0zM6 -33h10q-5 6 -10 0z", WALNUT[0])
    bench.disc(-11, -30, 4, 2.4, CREAM[4])
    bench.rod("M44 -64l18 -4", WALNUT[4], 1.8)
    bench.slab(44, -71, 8, 10, WALNUT[2], 2)
    return bench


def jail_bars() -> Piece:
    """A gap for a face, with a bar to each side. It hangs from its anchor."""
    bars = Piece("jail_bars", 41, 0, 362)
    iron = bars.gradient(STEEL[1], STEEL[4], STEEL[2], STEEL[0], sideways=True)
    for x in (-40, 40):
        bars.outlined(box(x - 5, -4, 10, 370), iron, 1.2)
    for y in (58, 240):
        bars.outlined(box(-44, y, 88, 9), bars.gradient(STEEL[3], STEEL[0]), 1.2)
        bars.fill(oval(-36, y + 4.5, 1.6, 1.6) + oval(36, y + 4.5, 1.6, 1.6), STEEL[4])
    return bars


def banner() -> Piece:
    cloth = Piece("banner", 20, 62, 4)
    cloth.outlined("M-15 -56h30v56l-15 -10l-15 10z", cloth.gradient(RED[2], RED[1]), 1)
    cloth.line("M6 -42a9 9 0 1 0 0 14", AMBER[3], 3.2)
    cloth.line("M-12 -53v46M12 -53v46", AMBER[2], 0.8)
    cloth.rod("M-18 -57h36", BRASS[3], 2)
    return cloth


def tally_marks() -> Piece:
    chalk = Piece("tally_marks", 26, 10, 10)
    for x in (-22, -6, 10):
        chalk.line("".join(f"M{x + 3 * i} -6l{chalk.jitter(0.8)} 12" for i in range(4))
                   + f"M{x - 2} 4l13 -8", CREAM[4], 0.9)
    return chalk


def sprites() -> Iterator[Piece]:
    yield from (judges_bench(), jail_bars(), banner(), tally_marks())
