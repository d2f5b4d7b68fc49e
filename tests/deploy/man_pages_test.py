"""Holds the man pages of the build in $GLOAM_BUILD to what its programs say with --help."""
import os
import re
import subprocess
import unittest
from pathlib import Path

BUILD = Path(os.environ["GLOAM_BUILD"])
PROGRAMS = ("gloam", "gloam-server")
MATCH = {"--map", "--rules", "--seed", "--bots", "--skill"}
EVERYWHERE = {"--help", "--version", "-h"}


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def commands_in_help(program, *words):
    """Each command from this one down, with a set of the spellings of each of its flags."""
    text = subprocess.run([BUILD / "bin" / program, *words, "--help"], check=True, timeout=60,
                          capture_output=True, text=True).stdout
    own, _, below = text.partition("\nSubcommands:\n")
    flags = [flags_in(names) for names in re.findall(r"^  (-\S+)", own, re.M)]
    names = re.findall(r"^  (\w+)", below, re.M)
    # One that only leads to others, as `map` does, has no synopsis of its own.
    found = {} if words and names else {" ".join([program, *words]): flags}
    for name in names:
        found |= commands_in_help(program, *words, name)
    return found


def page_of(program):
    return (BUILD / "man" / f"{program}.6").read_text(encoding="utf-8").replace("\\-", "-")


def synopses_in(page):
    return {command: flags_in(body) | (MATCH if "MATCH" in body else set())
            for command, body in re.findall(r'^\.SY "?([^"\n]+)"?\n(.*?)^\.YS', page, re.M | re.S)}


def entries_in(page):
    return "\n".join(re.findall(r"^\.TP\n(.*)", page, re.M))


class ManPages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.commands = {program: commands_in_help(program) for program in PROGRAMS}

    def test_each_command_has_a_synopsis_with_just_its_flags(self):
        for program, commands in self.commands.items():
            synopses = synopses_in(page_of(program))
            self.assertEqual(set(synopses), set(commands))
            for command, flags in commands.items():
                with self.subTest(command):
                    listed = synopses[command] | EVERYWHERE
                    self.assertEqual([names for names in flags if not names & listed], [])
                    self.assertEqual(synopses[command].difference(*flags), set())

    def test_each_command_and_flag_is_explained(self):
        for program, commands in self.commands.items():
            entries = entries_in(page_of(program))
            for command, flags in commands.items():
                with self.subTest(command):
                    self.assertEqual(set().union(*flags) - flags_in(entries), set())
                    if command != program:
                        self.assertIn(command.replace(program, ".B", 1), entries.splitlines())


if __name__ == "__main__":
    unittest.main()
