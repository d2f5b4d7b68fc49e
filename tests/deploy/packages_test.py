"""Tries the packages in $GLOAM_PACKAGES and $GLOAM_SERVER_PACKAGES as a player would."""
import configparser
import json
import os
import re
import shutil
import struct
import subprocess
import unittest
from pathlib import Path

from unpacked import CAN_HIDE, CHECKOUT, Unpacked, output_of, running

GAMES_WITH_MAPS = ("curse", "hover", "possess", "campus")
GAMES = (*GAMES_WITH_MAPS, "squad")
WHOLE = Path(os.environ["GLOAM_PACKAGES"]).resolve()
SERVER_ONLY = Path(os.environ["GLOAM_SERVER_PACKAGES"]).resolve()
GRAPHICS_OR_SOUND = r"(?i)sdl|openal|libe?gl|mesa|x11|wayland|asound|pulse|font"
SYSTEM_FONTS = ("/usr/share/fonts", "/usr/local/share/fonts")


def deb(folder, name):
    (file,) = folder.glob(f"{name}_*.deb")
    return file


def tarball(folder):
    (file,) = folder.glob("*.tar.gz")
    return file


def field(package, name):
    return output_of("dpkg-deb", "--field", package, name).strip()


def layout(prefix):
    return {path.relative_to(prefix): path.stat().st_mode for path in prefix.rglob("*")}


class Case(unittest.TestCase):
    @classmethod
    def unpack(cls, *packages):
        unpacked = Unpacked(packages)
        cls.addClassCleanup(unpacked.scratch.cleanup)
        return unpacked

    def succeeds(self, ended):
        self.assertEqual(ended.returncode, 0, ended.stderr)
        return ended.stdout

    def fails_saying(self, ended, cause):
        self.assertEqual((ended.returncode, ended.stdout), (1, ""), ended.stderr)
        self.assertRegex(ended.stderr, rf"\Agloam(-server)?: .*{re.escape(cause)}.*\n\Z")

    def draws(self, game, *flags, name="curse", **options):
        picture = game.home / "frame.png"
        picture.unlink(missing_ok=True)
        self.succeeds(game.run("gloam", "play", name, "--seed", "1", "--screenshot", picture,
                               *flags, **options))
        png = picture.read_bytes()
        self.assertEqual(struct.unpack(">II", png[16:24]), (1280, 720))
        self.assertGreater(len(png), 100_000, "a frame that packs so small is nearly blank")

    def play_online(self, host, guest):
        (host.home / "hasty.toml").write_text("[curse]\nfirst_time = 1\nlast_time = 1\n")
        with host.start("gloam-server", "--bind", "127.0.0.1", "--port", "0", "--bots", "1",
                        "--rules", "hasty.toml") as server:
            greeting = server.stdout.readline()
            self.assertRegex(greeting, r"^listening on 127\.0\.0\.1:\d+$")
            with guest.start("gloam", "join", greeting.split()[-1], "--headless") as client:
                self.assertEqual(json.loads(client.stdout.readline())["outcome"], "won")
        self.assertEqual((server.returncode, client.returncode), (0, 0))


class Plays:
    """What the whole game does, however it was packed."""

    def test_the_checkout_is_gone_and_the_game_is_read_only(self):
        if not CAN_HIDE:
            self.skipTest("this machine allows no mount namespace")
        self.assertEqual(self.succeeds(self.game.run("ls", "-A", CHECKOUT)), "")
        self.assertNotEqual(self.game.run("touch", self.game.prefix / "new").returncode, 0)

    def test_both_programs_have_the_packages_version(self):
        for program in ("gloam", "gloam-server"):
            self.assertEqual(self.succeeds(self.game.run(program, "--version")),
                             f"{program} {field(deb(WHOLE, program), 'Version')}\n")

    def test_bots_finish_a_match(self):
        line = self.succeeds(self.game.run("gloam", "simulate", "curse", "--bots", "2", "--json"))
        self.assertIn(json.loads(line)["outcome"], ("won", "draw"))

    def test_it_draws_a_match_of_each_game(self):
        for name in GAMES:
            with self.subTest(name):
                self.draws(self.game, "--autopilot", "--at", "2", name=name)

    def test_a_new_map_passes_its_check(self):
        for name in GAMES_WITH_MAPS:
            with self.subTest(name):
                self.succeeds(self.game.run("gloam", "map", "new", name, "--game", name))
                (made,) = (self.game.home / name).glob("*.tmx")
                self.assertTrue(made.stat().st_mode & 0o200, "the player must be able to save it")
                self.succeeds(self.game.run("gloam", "map", "check", made, "--game", name))

    def test_the_manuals_links_hold(self):
        pages = list((self.game.prefix / "share/doc/gloam").rglob("*.md"))
        self.assertGreater(len(pages), 1)
        for page in pages:
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")

    def test_everyone_may_read_it_and_only_its_owner_write(self):
        for path in self.game.prefix.rglob("*"):
            runs = path.is_dir() or path.parent.name == "bin"
            self.assertEqual(path.stat().st_mode & 0o777, 0o755 if runs else 0o644, path)


class Debs(Plays, Case):
    NAMES = ("gloam", "gloam-server", "gloam-data")

    @classmethod
    def setUpClass(cls):
        cls.game = cls.unpack(*(deb(WHOLE, name) for name in cls.NAMES))

    def test_no_file_is_in_two_packages(self):
        lines = "".join(output_of("dpkg-deb", "--contents", deb(WHOLE, n)) for n in self.NAMES)
        files = [line.partition(" ./")[2] for line in lines.splitlines() if line[0] != "d"]
        self.assertCountEqual(files, set(files))

    def test_the_game_depends_on_what_it_links_and_what_it_opens(self):
        depends = re.findall(r"(?:^|, )([^ ,]+)", field(deb(WHOLE, "gloam"), "Depends"))
        for name in ("gloam-data", "libsdl2-2.0-0", "libopenal1", "libgl1", "fonts-dejavu-core",
                     "fonts-sil-gentiumplus"):
            self.assertIn(name, depends)

    def test_apt_could_install_them_together(self):
        output_of("apt-get", "install", "--simulate", *(deb(WHOLE, name) for name in self.NAMES))

    def test_the_man_pages_are_well_formed(self):
        for program in ("gloam", "gloam-server"):
            page = self.game.prefix / f"share/man/man6/{program}.6.gz"
            self.assertEqual(output_of("mandoc", "-T", "lint", "-W", "error", page), "")

    def test_the_desktop_entry_opens_a_window_of_its_class_and_has_its_icon(self):
        file = self.game.prefix / "share/applications/gloam.desktop"
        self.assertEqual(output_of("desktop-file-validate", file), "")
        entries = configparser.ConfigParser()
        entries.read(file, encoding="utf-8")
        entry = entries["Desktop Entry"]
        icons = self.game.prefix / "share/icons/hicolor/scalable/apps"
        self.assertTrue((icons / f"{entry['Icon']}.svg").is_file())
        with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]) as desktop:
            display = ":" + desktop.stdout.readline().strip()
            with self.game.start(entry["Exec"], DISPLAY=display):
                self.succeeds(self.game.run("xdotool", "search", "--sync", "--class",
                                            f"^{entry['StartupWMClass']}$", DISPLAY=display))

    def test_it_plays_on_its_own_server(self):
        self.play_online(self.game, self.game)


class Tarball(Plays, Case):
    @classmethod
    def setUpClass(cls):
        cls.game = cls.unpack(tarball(WHOLE))

    def test_cmake_installs_the_same_by_components(self):
        staged = self.game.home / "staged"
        for component in ("data", "server", "game"):
            subprocess.run(["cmake", "--install", WHOLE.parent, "--prefix", "/opt/jeux vidéo",
                            "--component", component], env={**os.environ, "DESTDIR": staged},
                           check=True, stdout=subprocess.DEVNULL)
        prefix = staged / "opt/jeux vidéo"
        self.assertEqual(layout(prefix), layout(self.game.prefix))
        self.succeeds(self.game.run(prefix / "bin/gloam", "rules", "curse"))

    def test_a_link_or_a_relative_path_finds_the_data(self):
        program = self.game.prefix / "bin/gloam"
        (self.game.home / "witches").symlink_to(program)
        for start in ("./witches", os.path.relpath(program, self.game.home)):
            self.assertIn("[curse]", self.succeeds(self.game.run(start, "rules", "curse")))

    def test_a_program_copied_away_from_its_data_says_so_once(self):
        astray = self.game.home / "astray/bin"
        shutil.copytree(self.game.prefix / "bin", astray)
        for program, *words in (["gloam", "simulate", "curse"], ["gloam", "rules", "curse"],
                                ["gloam", "play", "curse", "--screenshot", "never.png"],
                                ["gloam-server", "--bind", "127.0.0.1", "--port", "0"]):
            self.fails_saying(self.game.run(astray / program, *words),
                              f"data is missing from {astray.parent.resolve()}/share/gloam")
            self.succeeds(self.game.run(astray / program, "--version"))

    @unittest.skipUnless(CAN_HIDE, "this machine allows no mount namespace")
    def test_missing_fonts_are_named_and_the_players_own_will_do(self):
        self.fails_saying(self.game.run("gloam", "play", "curse", "--screenshot", "never.png",
                                        hidden=SYSTEM_FONTS), "fonts-sil-gentiumplus")
        own = self.game.home / ".local/share/fonts"
        own.mkdir(parents=True)
        shutil.copy(next(Path(SYSTEM_FONTS[0]).rglob("GentiumBookPlus-Bold.ttf")), own)
        shutil.copy(next(Path(SYSTEM_FONTS[0]).rglob("GentiumBookPlus-Italic.ttf")), own)
        self.draws(self.game, hidden=SYSTEM_FONTS)


class ServerOnly(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = cls.unpack(tarball(SERVER_ONLY))

    def test_it_links_no_graphics_or_sound_library(self):
        self.assertEqual(os.listdir(self.server.prefix / "bin"), ["gloam-server"])
        libraries = output_of("ldd", self.server.prefix / "bin/gloam-server")
        self.assertIn("libenet", libraries)
        self.assertNotRegex(libraries, GRAPHICS_OR_SOUND)

    def test_its_package_depends_on_none_from_either_build(self):
        for folder in (SERVER_ONLY, WHOLE):
            depends = field(deb(folder, "gloam-server"), "Depends")
            self.assertRegex(depends, "gloam-data.*libenet")
            self.assertNotRegex(depends, GRAPHICS_OR_SOUND)
            self.assertEqual(field(deb(folder, "gloam-data"), "Depends"), "")

    def test_the_game_plays_on_it(self):
        self.play_online(self.server, self.unpack(tarball(WHOLE)))


if __name__ == "__main__":
    unittest.main()
