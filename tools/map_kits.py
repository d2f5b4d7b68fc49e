"""What each game's maps are made of, besides the props that its props.toml lists."""

from pathlib import Path
from typing import NamedTuple


class Terrain(NamedTuple):
    kind: str
    key: str
    value: str


class Member(NamedTuple):
    name: str
    # Tiled doesn't save a value that equals this one, so it must be one that means "not set".
    default: str | int | float = ""
    enum: str = ""
    values: tuple[str, ...] = ()  # of its enum, unless the terrain's tiles give them


class Kit(NamedTuple):
    game: str
    # A tile's id is its place here, and maps store ids: add new ones only at the end.
    terrain: tuple[Terrain, ...]
    markers: dict[str, str]  # each class of object that is no prop, and its colour in the editor
    properties: tuple[Member, ...] = ()  # of a map, besides those that every game's has
    spawn_properties: tuple[Member, ...] = ()
    has_crowds: bool = True  # whether a map says how many players it suits

    @property
    def data(self) -> Path:
        return Path(__file__).resolve().parent.parent / "data" / self.game


def _tiles(kind: str, key: str, values: str) -> tuple[Terrain, ...]:
    return tuple(Terrain(kind, key, value) for value in values.split())


_SPAWN = {"spawn": "#ffd98a"}

_CURSE = Kit(
    "curse",
    _tiles("ground", "surface", "grass dirt stone wood leaves water mud snow slime")
    + _tiles("wall", "style", "timber stone log ruin")
    + _tiles("roof", "style", "plum rust slate thatch snow")
    + _tiles("wall", "style", "rampart rock")
    + _tiles("roof", "style", "cobalt moss"),
    _SPAWN | {"door": "#ff9a8a", "area": "#9cc8f0", "viewpoint": "#b0a0c0"},
)

_HOVER = Kit(
    "hover",
    _tiles("floor", "surface", "asphalt concrete plating puddle ice gravel charged")
    + _tiles("wall", "style", "barrier block container container_blue container_green")
    + _tiles("wall", "style", "hedge marble quay"),
    _SPAWN,
    (Member("ambient"), Member("rain", 0.0), Member("snow", 0.0)),
)

_POSSESS = Kit(
    "possess",
    _tiles("terrain", "surface", "flagstones cobbles boards earth sludge pit")
    + _tiles("terrain", "surface", "bedrock moss silk water chasm marble inlay carpet ichor abyss")
    + _tiles("wall", "style", "masonry rock basalt"),
    _SPAWN | {"entry": "#9cc8f0", "exit": "#fff0b8", "boss": "#ff9a8a"},
    (
        Member("ambient"),
        Member("level", "prison", "level", ("prison", "caverns", "ritual")),
        Member("role", "ordinary", "role", ("ordinary", "first", "boss")),
    ),
    spawn_properties=(Member("kind"),),
    has_crowds=False,
)

KITS = {kit.game: kit for kit in (_CURSE, _HOVER, _POSSESS)}
