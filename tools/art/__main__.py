"""Writes the generated sprites under OUT_DIR/GAME/art/."""

import argparse
import sys
from pathlib import Path

from . import (
    caves, city_ground, city_lights, city_markings, city_props, city_walls, court, dungeon_caverns,
    dungeon_ground, dungeon_prison, dungeon_ritual, dungeon_walls, fen, ground, massifs, openings,
    paving, roofs, ruins, stacks, stonework, towers, trees, undergrowth, walls,
)
from . import (
    college_commons, college_fittings, college_furniture, college_ground, college_hideouts,
    college_rows, college_sets, college_tunnels, college_walls, college_workshops,
)
from . import liner_cast, liner_dressing, liner_ground, liner_things
from . import quad_fixtures, quad_garden, quad_ground, quad_halls, quad_modern

FOLDERS = {
    "campus/art/props": (
        college_hideouts.sprites, college_rows.sprites, college_fittings.sprites,
        college_furniture.sprites, college_workshops.sprites, college_commons.sprites,
        quad_halls.sprites, quad_modern.sprites, quad_garden.sprites, quad_fixtures.sprites,
    ),
    "campus/art/ground": (college_ground.sprites, quad_ground.sprites),
    "campus/art/decor": (quad_ground.strewn,),
    "campus/art/walls": (college_walls.sprites,),
    "campus/art/doors": (college_walls.doors,),
    "campus/art/sets": (college_sets.sprites,),
    "campus/art/tunnels": (college_tunnels.sprites,),
    "curse/art/props": (
        trees.sprites, undergrowth.sprites, stonework.sprites, stacks.sprites, towers.sprites,
        court.sprites, caves.sprites, fen.sprites,
    ),
    "curse/art/walls": (walls.sprites, openings.sprites, ruins.sprites, massifs.sprites),
    "curse/art/roofs": (roofs.sprites,),
    "curse/art/ground": (ground.sprites, paving.sprites),
    "hover/art/props": (city_props.sprites, city_lights.sprites, city_markings.sprites),
    "hover/art/walls": (city_walls.sprites,),
    "hover/art/ground": (city_ground.sprites,),
    "hover/art/decor": (city_ground.strewn,),
    "possess/art/props": (dungeon_prison.sprites, dungeon_caverns.sprites, dungeon_ritual.sprites),
    "possess/art/walls": (dungeon_walls.sprites,),
    "possess/art/doors": (dungeon_walls.doors,),
    "possess/art/ground": (dungeon_ground.sprites,),
    "possess/art/decor": (dungeon_ground.strewn,),
    "squad/art/tiles": (liner_ground.sprites, liner_things.sprites),
    "squad/art/dressing": (liner_dressing.sprites,),
    "squad/art/heroes": (liner_cast.heroes,),
    "squad/art/parts": (liner_cast.parts,),
    "squad/art/items": (liner_cast.items,),
}


def write_all(out_dir: Path) -> None:
    for folder, sources in FOLDERS.items():
        directory = out_dir / folder
        directory.mkdir(parents=True, exist_ok=True)
        for source in sources:
            for sprite in source():
                (directory / f"{sprite.name}.svg").write_text(sprite.markup(), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("out_dir", metavar="OUT_DIR", type=Path)
    try:
        write_all(parser.parse_args().out_dir)
    except OSError as error:
        sys.exit(f"cannot write the art: {error}")


if __name__ == "__main__":
    main()
