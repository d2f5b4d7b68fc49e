"""Check that each folder of the source includes only what docs/architecture.md allows it.

Usage: python3 -m tools.layering SOURCE_FOLDER
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
HEADLESS = {"core", "world", "match"}
SCREEN = {"platform", "stage", "ui"}

# What each layer may include beside itself. A game's parts are those of the same game.
ALLOWED: dict[str, set[str]] = {
    "core": set(),
    "world": {"core"},
    "match": {"core", "world"},
    "net": {"core", "match"},
    "platform": {"core"},
    "stage": {"core", "world", "platform"},
    "ui": HEADLESS | {"platform", "stage"},
    "game/view": HEADLESS,
    "game/rules": HEADLESS | {"game/view"},
    "game/bot": HEADLESS | {"game/view"},
    "game/tutorial": HEADLESS | {"game/view", "game/rules"},
    "game/screen": HEADLESS | SCREEN | {"game/view"},
    "game": HEADLESS | {"game/view", "game/rules", "game/bot", "game/tutorial"},
    "catalog": HEADLESS | {"net", "game"},
    "server": HEADLESS | {"net", "catalog"},
    "app": HEADLESS | SCREEN | {"net", "catalog", "game/screen"},
}
DEVICE_HEADERS = re.compile(r"(SDL|AL/|alc?\.h|alext\.h|efx)")
LIST_OF_SCREENS = Path("app/screens.cpp")


def place_of(path: Path) -> tuple[str, str | None]:
    """The layer that a file is in, and its game if it has one."""
    folders = path.parts[:-1]
    if len(folders) >= 2 and folders[0] == "games":
        return "/".join(("game", *folders[2:3])), folders[1]
    return "/".join(folders[:1]), None


def fault_in(file: Path, header: str, root: Path) -> str | None:
    """What is wrong with one include, if anything."""
    layer, game = place_of(file)
    if DEVICE_HEADERS.match(header):
        return None if layer == "platform" else "only platform may include SDL or OpenAL"
    if not (root / header).exists():
        return "name it from the source's root" if (root / file.parent / header).exists() else None
    if ".." in Path(header).parts:
        return "name it from the source's root"
    other_layer, other_game = place_of(Path(header))
    if header == "platform/sdl.hpp" and (layer != "platform" or file.suffix != ".cpp"):
        return "only platform's own sources may include SDL"
    if other_game and game and other_game != game:
        return "no game may include another"
    if other_game and not game and layer != "catalog" and file != LIST_OF_SCREENS:
        return "only the two lists of games may name one"
    if other_layer != layer and other_layer not in ALLOWED[layer]:
        return f"{layer} may not include {other_layer}"
    return None


def faults(root: Path) -> Iterator[str]:
    for path in sorted(root.rglob("*.[ch]pp")):
        file = path.relative_to(root)
        if place_of(file)[0] not in ALLOWED:
            yield f"{path}: its folder has no place in tools/layering.py"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (fault := fault_in(file, include[1], root)):
                yield f"{path}:{number}: {include[1]}: {fault}"


def main() -> int:
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        print(__doc__, file=sys.stderr)
        return 2
    found = list(faults(Path(sys.argv[1])))
    print("\n".join(found) or "Every include keeps to its layer.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
