"""Writes the Tiled project that puts a game's classes and properties into the editor's menus.

It follows the tilesets, and tools.palette runs it after writing those.
"""

import json
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import NamedTuple

from tools.map_kits import KITS, Kit, Member

# Tiled 1.8 has no classes of object, and reads this file instead.
OBJECT_TYPES = "tiles/object_types.xml"
PLAIN = "#9ae6a8"

Json = dict[str, object]


class Class(NamedTuple):
    name: str
    use: tuple[str, ...]
    colour: str = PLAIN
    members: tuple[Member, ...] = ()


def own_classes(kit: Kit) -> list[Class]:
    """The classes of the map, its tiles and its markers."""
    crowd = (Member("fewest_players", 0), Member("most_players", 0)) if kit.has_crowds else ()
    members = (*crowd, Member("title"))
    keys = {terrain.kind: terrain.key for terrain in kit.terrain}
    return [
        Class(kit.game, ("map",), members=members + kit.properties),
        *(Class(kind, ("tile",), members=(
            Member(key, enum=key if key == "surface" else f"{kind}_{key}"),))
          for kind, key in keys.items()),
        *(Class(name, ("object",), colour, members) for name, colour, members in kit.markers),
    ]


def tiles_in(tileset: Path) -> list[ET.Element]:
    return ET.parse(tileset).getroot().findall("tile")


def enums(classes: list[Class], terrain: list[ET.Element]) -> list[Json]:
    # Several classes may share one.
    users = {member.enum: (kind, member) for kind in classes for member in kind.members}
    return [
        {"name": member.enum, "type": "enum", "storageType": "string", "valuesAsFlags": False,
         "values": member.values or [
             value.attrib["value"] for tile in terrain if tile.get("type") == kind.name
             for value in tile.iter("property") if value.get("name") == member.name]}
        for kind, member in users.values() if member.enum]


def type_of(member: Member) -> str:
    return {bool: "bool", int: "int", float: "float", str: "string"}[type(member.default)]


def class_entry(kind: Class) -> Json:
    members = [
        {"name": member.name, "type": type_of(member), "value": member.default,
         **({"propertyType": member.enum} if member.enum else {})} for member in kind.members]
    return {"name": kind.name, "type": "class", "useAs": kind.use, "color": kind.colour,
            "drawFill": kind.name not in ("area", "room"), "members": members}


def object_types(classes: list[Class]) -> str:
    root = ET.Element("objecttypes")
    for kind in classes:
        if "map" in kind.use:
            continue
        entry = ET.SubElement(root, "objecttype", name=kind.name, color=kind.colour)
        for member in kind.members:
            default = member.default
            text = default if isinstance(default, str) else json.dumps(default)
            ET.SubElement(entry, "property", name=member.name, type=type_of(member),
                          propertytype=member.enum, default=text)
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="unicode")}\n'


def write_project(kit: Kit, maps: Path) -> None:
    props = tiles_in(maps / "tiles" / "props.tsx")
    classes = own_classes(kit) + [Class(tile.attrib["type"], ("object", "tile")) for tile in props]
    types = enums(classes, tiles_in(maps / "tiles" / "terrain.tsx")) + [*map(class_entry, classes)]
    # One line for each keeps the file short, and a new prop a change of one line.
    lines = ",\n".join(
        f"  {json.dumps({'id': number, **entry})}" for number, entry in enumerate(types, 1))
    (maps / f"{kit.game}.tiled-project").write_text(
        f'{{\n "folders": ["."],\n "objectTypesFile": "{OBJECT_TYPES}",\n'
        f' "propertyTypes": [\n{lines}\n ]\n}}\n', encoding="utf-8")
    (maps / OBJECT_TYPES).write_text(object_types(classes), encoding="utf-8")


if __name__ == "__main__":
    for each in KITS.values():
        write_project(each, each.data / "maps")
