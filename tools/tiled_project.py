"""Writes the Tiled project that puts Curse's classes and properties into the editor's menus.

It follows the tilesets, and tools.palette runs it after writing those.
"""

import json
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import NamedTuple

MAPS = Path(__file__).resolve().parent.parent / "data" / "curse" / "maps"
# Tiled 1.8 has no classes of object, and reads this file instead.
OBJECT_TYPES = "tiles/object_types.xml"
MARKERS = {"spawn": "#ffd98a", "door": "#ff9a8a", "area": "#9cc8f0", "viewpoint": "#b0a0c0"}
PLAIN = "#9ae6a8"

Json = dict[str, object]


class Member(NamedTuple):
    name: str
    # Tiled doesn't save a value that equals this one, so it must be one that means "not set".
    default: str | int = ""
    enum: str = ""


class Class(NamedTuple):
    name: str
    use: tuple[str, ...]
    colour: str = PLAIN
    members: tuple[Member, ...] = ()


CLASSES = (
    Class("curse", ("map",), members=(
        Member("fewest_players", 0), Member("most_players", 0), Member("title"))),
    Class("ground", ("tile",), members=(Member("surface", enum="surface"),)),
    Class("wall", ("tile",), members=(Member("style", enum="wall_style"),)),
    Class("roof", ("tile",), members=(Member("style", enum="roof_style"),)),
    *(Class(name, ("object",), colour) for name, colour in MARKERS.items()),
)


def tiles_in(tileset: Path) -> list[ET.Element]:
    return ET.parse(tileset).getroot().findall("tile")


def enums(terrain: list[ET.Element]) -> list[Json]:
    return [
        {"name": member.enum, "type": "enum", "storageType": "string", "valuesAsFlags": False,
         "values": [value.attrib["value"] for tile in terrain if tile.get("type") == kind.name
                    for value in tile.iter("property") if value.get("name") == member.name]}
        for kind in CLASSES for member in kind.members if member.enum]


def type_of(member: Member) -> str:
    return "int" if isinstance(member.default, int) else "string"


def class_entry(kind: Class) -> Json:
    members = [
        {"name": member.name, "type": type_of(member), "value": member.default,
         **({"propertyType": member.enum} if member.enum else {})} for member in kind.members]
    return {"name": kind.name, "type": "class", "useAs": kind.use, "color": kind.colour,
            "drawFill": kind.name != "area", "members": members}


def object_types(classes: list[Class]) -> str:
    root = ET.Element("objecttypes")
    for kind in classes:
        if "map" in kind.use:
            continue
        entry = ET.SubElement(root, "objecttype", name=kind.name, color=kind.colour)
        for member in kind.members:
            ET.SubElement(entry, "property", name=member.name, type=type_of(member),
                          propertytype=member.enum, default=str(member.default))
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="unicode")}\n'


def write_project(maps: Path = MAPS) -> None:
    props = tiles_in(maps / "tiles" / "props.tsx")
    classes = [*CLASSES, *(Class(tile.attrib["type"], ("object", "tile")) for tile in props)]
    types = enums(tiles_in(maps / "tiles" / "terrain.tsx")) + [*map(class_entry, classes)]
    # One line for each keeps the file short, and a new prop a change of one line.
    lines = ",\n".join(
        f"  {json.dumps({'id': number, **entry})}" for number, entry in enumerate(types, 1))
    (maps / "curse.tiled-project").write_text(
        f'{{\n "folders": ["."],\n "objectTypesFile": "{OBJECT_TYPES}",\n'
        f' "propertyTypes": [\n{lines}\n ]\n}}\n', encoding="utf-8")
    (maps / OBJECT_TYPES).write_text(object_types(classes), encoding="utf-8")


if __name__ == "__main__":
    write_project()
