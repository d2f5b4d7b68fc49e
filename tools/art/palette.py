"""Daylight colours. A ramp runs from shadow to highlight."""

Ramp = tuple[str, ...]

INK = "#1b1226"
GOLD = "#f0c060"
MOSS = "#6f9a58"
MORTAR = "#2a2438"

GREEN: Ramp = ("#122b33", "#1f4a45", "#35704f", "#62a05c", "#b2d07a")
RUST: Ramp = ("#3a1730", "#7a2a35", "#bd4f30", "#ea8c3a", "#ffd070")
BLOSSOM: Ramp = ("#2a1a38", "#562c58", "#924878", "#d4789c", "#ffc4d4")
NEEDLES: Ramp = ("#0f2230", "#173f47", "#28655c", "#4f967a", "#9acb9f")
WILLOW: Ramp = ("#16302f", "#2c5545", "#528552", "#8fb46a", "#d6e49a")
STONE: Ramp = ("#3f3d56", "#66647c", "#8f8c9c", "#bdb6b4")
ROCK: Ramp = ("#262036", "#4c4260", "#786a80", "#a4949c", "#d4c4b8")
IRON: Ramp = ("#241e36", "#3e3a58", "#6c6a88", "#a8a8c0")
CRIMSON: Ramp = ("#3a1428", "#6e2440", "#a0304c", "#cc4c5c")
WOOD: Ramp = ("#33222e", "#5a3a32", "#8a6044", "#b88858", "#dcb27c")
STRAW: Ramp = ("#4a3028", "#86602f", "#bb9042", "#e0bc62", "#f8e49c")
SNOW: Ramp = ("#5c6484", "#9aa4c0", "#cfd6e4", "#eeeff2", "#fffdf6")


def mix(first: str, second: str, amount: float) -> str:
    amount = min(max(amount, 0.0), 1.0)
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def shade(ramp: Ramp, brightness: float) -> str:
    """The colour at `brightness`, from 0 to 1, along a ramp."""
    position = min(max(brightness, 0.0), 0.999) * (len(ramp) - 1)
    return mix(ramp[int(position)], ramp[int(position) + 1], position % 1)
