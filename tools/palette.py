"""Writes the tilesets and pictures with which Tiled shows a game's maps.

The game reads only the tiles' types and properties; the pictures are for the editor.
Needs rsvg-convert (librsvg2-bin) and ImageMagick's convert.
"""

import argparse
import math
import shutil
import subprocess
import sys
import tempfile
import tomllib
import xml.etree.ElementTree as ET
from pathlib import Path

from tools.map_kits import KITS, Terrain
from tools.tiled_project import write_project

TILE = 48
COLUMNS = 9
# Without the dates, the same art gives the same bytes. Tiled garbles some pictures of 16 bits.
PNG_OPTIONS = ("-strip", "-define", "png:exclude-chunks=date,time", "-quality", "90", "-depth", "8")


class PaletteError(Exception):
    """A fault in the inputs, worded for whoever runs the tool."""


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    except FileNotFoundError:
        raise PaletteError(f"{command[0]} is not installed") from None
    if done.returncode != 0:
        raise PaletteError(f"{command[0]}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def read_xml(path: Path) -> ET.Element:
    try:
        return ET.parse(path).getroot()
    except ET.ParseError as error:
        raise PaletteError(f"{path}: {error}") from None


def rasterise(sprite: Path) -> bytes:
    return run("rsvg-convert", sprite.resolve())


def centred_canvas(sprite: Path) -> tuple[tuple[int, int], tuple[int, int]]:
    """Returns half the size of a canvas centred on the anchor, and the sprite's place in it."""
    root = read_xml(sprite)
    try:
        width, height = float(root.attrib["width"]), float(root.attrib["height"])
        x, y = (round(float(part)) for part in root.attrib["data-anchor"].split())
    except (KeyError, ValueError):
        raise PaletteError(f'{sprite}: needs width, height and data-anchor="X Y"') from None
    across, down = math.ceil(max(x, width - x)), math.ceil(max(y, height - y))
    return (across, down), (across - x, down - y)


def draw_prop(art: Path, name: str, out: Path) -> tuple[int, int]:
    """Pads the prop so that its anchor is the centre, by which Tiled places it."""
    sprite = art / "props" / f"{name}.svg"
    glow = sprite.with_stem(f"{name}_glow")
    (across, down), (left, top) = centred_canvas(sprite)
    run("convert", "-size", f"{2 * across}x{2 * down}", "xc:none", f"png32:{out}")
    for layer in [sprite, glow] if glow.exists() else [sprite]:
        run("convert", out, "png:-", "-geometry", f"+{left}+{top}", "-composite",
            f"png32:{out}", stdin=rasterise(layer))
    run("convert", out, "+dither", "-colors", "64", *PNG_OPTIONS, out)
    return 2 * across, 2 * down


def draw_swatch(art: Path, terrain: Terrain, out: Path) -> None:
    size = f"{TILE}x{TILE}"
    if terrain.key == "surface":
        sprite = art / "ground" / f"{terrain.value}.svg"
        steps = ["-crop", f"{2 * TILE}x{2 * TILE}+0+0", "+repage", "-resize", size]
    elif terrain.kind == "wall":
        sprite = art / "walls" / f"{terrain.value}_face_0.svg"
        if not sprite.exists():  # a low wall shows mostly its top
            sprite = sprite.with_stem(f"{terrain.value}_top")
        steps = ["-gravity", "south", "-crop", f"{TILE}x{2 * TILE}+0+0", "+repage",
                 "-resize", f"{size}!"]
    else:
        sprite = art / "roofs" / f"{terrain.value}_shingle_0.svg"
        # One flat colour, so that the furniture can be made out through it.
        steps = ["-scale", "1x1!", "-alpha", "off", "-scale", size]
    run("convert", "png:-", *steps, "-background", "#2a2438", "-alpha", "remove", out,
        stdin=rasterise(sprite))


def tileset(name: str, tile_size: tuple[int, int], count: int, columns: int) -> ET.Element:
    return ET.Element(
        "tileset", version="1.8", tiledversion="1.8.2", name=name, tilewidth=str(tile_size[0]),
        tileheight=str(tile_size[1]), tilecount=str(count), columns=str(columns))


def write_tileset(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    body = ET.tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n', encoding="utf-8")


def write_terrain(art: Path, terrains: tuple[Terrain, ...], out: Path) -> None:
    width, height = COLUMNS * TILE, math.ceil(len(terrains) / COLUMNS) * TILE
    root = tileset("terrain", (TILE, TILE), width * height // TILE**2, COLUMNS)
    ET.SubElement(root, "image", source="terrain.png", width=str(width), height=str(height))
    steps: list[str | Path] = []
    with tempfile.TemporaryDirectory() as scratch:
        for index, terrain in enumerate(terrains):
            tile = ET.SubElement(root, "tile", id=str(index), type=terrain.kind)
            properties = ET.SubElement(tile, "properties")
            ET.SubElement(properties, "property", name=terrain.key, value=terrain.value)
            swatch = Path(scratch) / f"{index}.png"
            draw_swatch(art, terrain, swatch)
            row, column = divmod(index, COLUMNS)
            steps += [swatch, "-geometry", f"+{column * TILE}+{row * TILE}", "-composite"]
        run("convert", "-size", f"{width}x{height}", "xc:none", *steps,
            "+dither", "-colors", "255", *PNG_OPTIONS, out / "terrain.png")
    write_tileset(root, out / "terrain.tsx")


def prop_ids(catalogue: Path, previous: Path) -> dict[str, int]:
    """Keeps the ids that maps already store, and numbers new props after the last of them."""
    try:
        names = tomllib.loads(catalogue.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise PaletteError(f"{catalogue}: {error}") from None
    ids: dict[str, int] = {}
    for tile in read_xml(previous).findall("tile") if previous.exists() else []:
        name, number = tile.get("type", ""), tile.get("id", "")
        if name not in names or not number.isdecimal():
            raise PaletteError(f"{previous}: tile {number} ({name}) is no prop of {catalogue}")
        ids[name] = int(number)
    for name in names:
        ids.setdefault(name, max(ids.values(), default=-1) + 1)
    return ids


def write_props(art: Path, ids: dict[str, int], out: Path) -> None:
    (out / "props").mkdir(parents=True)
    sizes = {name: draw_prop(art, name, out / "props" / f"{name}.png") for name in ids}
    largest = (max((width for width, _ in sizes.values()), default=TILE),
               max((height for _, height in sizes.values()), default=TILE))
    root = tileset("props", largest, len(ids), columns=0)
    root.set("objectalignment", "center")
    ET.SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for name, (width, height) in sizes.items():
        tile = ET.SubElement(root, "tile", id=str(ids[name]), type=name)
        ET.SubElement(
            tile, "image", width=str(width), height=str(height), source=f"props/{name}.png")
    write_tileset(root, out / "props.tsx")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.palette", description=__doc__)
    parser.add_argument(
        "art", metavar="ART_DIR", type=Path,
        help="holds props/, ground/, walls/ and any roofs/, with the drawn and generated sprites")
    parser.add_argument("--game", choices=KITS, default="curse", help="(default: curse)")
    parser.add_argument(
        "--out", metavar="DIR", type=Path,
        help="the tilesets' folder (default: data/GAME/maps/tiles)")
    arguments = parser.parse_args()
    kit = KITS[arguments.game]
    out = arguments.out or kit.data / "maps" / "tiles"
    try:
        ids = prop_ids(kit.data / "props.toml", out / "props.tsx")
        # Staged, so that a bad sprite leaves the old palette whole.
        with tempfile.TemporaryDirectory() as scratch:
            staging = Path(scratch) / "tiles"
            write_props(arguments.art, ids, staging)
            write_terrain(arguments.art, kit.terrain, staging)
            shutil.copytree(staging, out, dirs_exist_ok=True)
        if out.name == "tiles":
            write_project(kit, out.parent)
    except (PaletteError, OSError) as error:
        sys.exit(f"cannot write the palette: {error}")


if __name__ == "__main__":
    main()
