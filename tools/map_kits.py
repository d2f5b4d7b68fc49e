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
    default: str | bool | int | float = ""
    enum: str = ""
    values: tuple[str, ...] = ()  # of its enum, unless the terrain's tiles give them


class Marker(NamedTuple):
    """A class of object that is no prop."""

    name: str
    colour: str  # in the editor
    members: tuple[Member, ...] = ()


class Kit(NamedTuple):
    game: str
    # A tile's id is its place here, and maps store ids: add new ones only at the end.
    terrain: tuple[Terrain, ...]
    markers: tuple[Marker, ...]
    properties: tuple[Member, ...] = ()  # of a map, besides those that every game's has
    has_crowds: bool = True  # whether a map says how many players it suits

    @property
    def data(self) -> Path:
        return Path(__file__).resolve().parent.parent / "data" / self.game


def _tiles(kind: str, key: str, values: str) -> tuple[Terrain, ...]:
    return tuple(Terrain(kind, key, value) for value in values.split())


def _choice(name: str, values: str) -> Member:
    """The first of the values is what the game takes when none is set."""
    return Member(name, values.split()[0], name, tuple(values.split()))


_SPAWN = Marker("spawn", "#ffd98a")

_CURSE = Kit(
    "curse",
    _tiles("ground", "surface", "grass dirt stone wood leaves water mud snow slime")
    + _tiles("wall", "style", "timber stone log ruin")
    + _tiles("roof", "style", "plum rust slate thatch snow")
    + _tiles("wall", "style", "rampart rock")
    + _tiles("roof", "style", "cobalt moss"),
    (_SPAWN, Marker("door", "#ff9a8a"), Marker("area", "#9cc8f0"), Marker("viewpoint", "#b0a0c0")),
)

_HOVER = Kit(
    "hover",
    _tiles("floor", "surface", "asphalt concrete plating puddle ice gravel charged")
    + _tiles("wall", "style", "barrier block container container_blue container_green")
    + _tiles("wall", "style", "hedge marble quay"),
    (_SPAWN,),
    (Member("ambient"), Member("rain", 0.0), Member("snow", 0.0)),
)

_POSSESS = Kit(
    "possess",
    _tiles("terrain", "surface", "flagstones cobbles boards earth sludge pit")
    + _tiles("terrain", "surface", "bedrock moss silk water chasm marble inlay carpet ichor abyss")
    + _tiles("wall", "style", "masonry rock basalt"),
    (
        _SPAWN._replace(members=(Member("kind"),)),
        Marker("entry", "#9cc8f0"), Marker("exit", "#fff0b8"), Marker("boss", "#ff9a8a"),
    ),
    (
        Member("ambient"),
        Member("level", "prison", "level", ("prison", "caverns", "ritual")),
        Member("role", "ordinary", "role", ("ordinary", "first", "boss")),
    ),
    has_crowds=False,
)

_LINE = (
    _choice("speaker", "narrator you mabel judge sprocket velvet paradox nox"
                       " pruitt dunkley stroud grimsby"),
    _choice("mood", "calm pleased doubtful worried angry shocked"),
    Member("text"),
)

_CAMPUS = Kit(
    "campus",
    _tiles("flooring", "surface", "lino carpet red_carpet parquet concrete plating court wet_tiles")
    + _tiles("flooring", "surface", "lab_tiles chequer old_bricks pool")
    + _tiles("flooring", "surface", "lawn paving brick_path tarmac pond")
    + _tiles("wall", "style", "panelled brick blocks tiled plaster tunnel glass"),
    (
        Marker("entry", "#9cc8f0"),
        Marker("exit", "#fff0b8"),
        Marker("door", "#ff9a8a", (_choice("lock", "none round square triangle"), Member("code"))),
        Marker("room", "#b0a0c0", (Member("dark", False),)),
        Marker("switch", "#b0a0c0", (Member("room"), Member("timer", 0.0))),
        Marker("key", "#ffd98a", (_choice("shape", "round square triangle"),)),
        *(Marker(item, "#ffd98a")
          for item in ("coin", "donut", "first_aid_kit", "energy_drink", "lockpick")),
        Marker("note", "#ffd98a", (Member("code"), *_LINE)),
        Marker("clue", "#fff0b8", _LINE),
        Marker("line", "#f0b0e0", _LINE),
        Marker("patrol", "#7fb0e0", (
            _choice("officer", "pruitt dunkley stroud grimsby"),
            _choice("difficulty", "easy middle hard"),
            Member("pause", 0.0), Member("facing", 0.0), Member("sweep", 0.0),
            Member("sentry", False))),
        Marker("crumbs", "#d8b080"),
        Marker("entrance", "#9cc8f0", (Member("building"),)),
    ),
    (Member("ambient"),),
    has_crowds=False,
)

KITS = {kit.game: kit for kit in (_CURSE, _HOVER, _POSSESS, _CAMPUS)}
