import tempfile
import unittest
from pathlib import Path

from tools.layering import faults


def faults_when(file, header):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in ((header, ""), (file, f'#include "{header}"\n')):
            if "/" in name:
                (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
                (Path(folder) / name).write_text(text)
        return "\n".join(faults(Path(folder)))


class Layering(unittest.TestCase):
    def test_a_folder_may_include_those_above_it(self):
        self.assertEqual(faults_when("world/a.cpp", "core/b.hpp"), "")
        self.assertEqual(faults_when("games/x/bot/a.cpp", "games/x/view/b.hpp"), "")

    def test_a_folder_may_not_include_those_below_it(self):
        self.assertIn("a.cpp:1: world/b.hpp: core may not include world",
                      faults_when("core/a.cpp", "world/b.hpp"))

    def test_bots_and_screens_never_reach_the_state(self):
        for part in ("bot", "screen"):
            self.assertIn("may not", faults_when(f"games/x/{part}/a.cpp", "games/x/rules/b.hpp"))
            self.assertIn("may not", faults_when(f"games/x/{part}/a.cpp", "games/x/game.hpp"))

    def test_no_game_includes_another(self):
        self.assertIn("another", faults_when("games/x/rules/a.cpp", "games/y/view/b.hpp"))

    def test_only_the_two_lists_name_a_game(self):
        self.assertEqual(faults_when("app/screens.cpp", "games/x/screen/b.hpp"), "")
        self.assertIn("two lists", faults_when("app/other.cpp", "games/x/screen/b.hpp"))

    def test_only_the_platform_includes_sdl(self):
        self.assertEqual(faults_when("platform/a.cpp", "SDL.h"), "")
        self.assertIn("only platform", faults_when("stage/a.cpp", "SDL.h"))

    def test_a_new_folder_must_be_given_a_place(self):
        self.assertIn("no place", faults_when("misc/a.cpp", "core/b.hpp"))
