"""Run clang-tidy on all the C++ of a configured build, skipping what has passed unchanged.

Usage: python3 -m tools.lint BUILD_FOLDER [PART_OF_A_PATH]

It lints the build's unity files, since parsing the headers is most of the cost of a file.
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
# Older versions match every check against the system's headers too, which is most of their time.
TIDY = "clang-tidy-22"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gloam" / "lint"
# At its default of 225,000 steps a function, the analyser takes most of the time of a run.
ANALYSER_BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"]


@dataclass(frozen=True)
class Unit:
    source: Path
    compiler: str
    flags: list[str]
    is_test: bool


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        # Warnings are the compiler's job, and clang's -Wconversion is not g++'s.
        flags = [word for word in words[1:words.index("-o")] if not word.startswith("-W")]
        source = Path(entry["file"])
        units.append(Unit(source, words[0], flags, source.is_relative_to(build / "tests")))
    return units


def fingerprint(unit: Unit, tool_version: str) -> str:
    """A hash of all that the verdict depends on, the same wherever the checkout is."""
    rule = subprocess.run([unit.compiler, *unit.flags, "-MM", str(unit.source)],
                          capture_output=True, text=True, check=True).stdout
    files = shlex.split(rule.replace("\\\n", " ").partition(":")[2])
    paths = [CONFIG, Path(__file__), *map(Path, files)]
    texts = [path.read_text(encoding="utf-8") for path in paths]
    everything = "\0".join([tool_version, *unit.flags, *texts]).replace(str(ROOT), "")
    return hashlib.sha256(everything.encode()).hexdigest()


def findings_in(unit: Unit, tool_version: str) -> str:
    stamp = CACHE / fingerprint(unit, tool_version)
    if stamp.exists():
        return ""
    with tempfile.TemporaryDirectory() as folder:
        # The analyser looks into included sources only from a file with such a name.
        source = Path(folder) / "UnifiedSource.cpp"
        source.write_bytes(unit.source.read_bytes())
        # Every assertion doubles a test's paths, and the sanitizers watch the one that it takes.
        checks = ["--checks=-clang-analyzer-*"] if unit.is_test else []
        run = subprocess.run(
            [TIDY, "--quiet", f"--config-file={CONFIG}", *checks, str(source), "--",
             *unit.flags, *ANALYSER_BUDGET,
             # libstdc++ 12 calls a deprecated function of its own in every stable sort.
             "-Wno-deprecated-declarations"],
            capture_output=True, text=True)
    if run.returncode != 0:
        return run.stdout or run.stderr or f"{TIDY} failed on {unit.source}\n"
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return ""


def main() -> int:
    if len(sys.argv) not in (2, 3):
        print(__doc__, file=sys.stderr)
        return 2
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2] if len(sys.argv) == 3 else ""
    units = [unit for unit in units_of(build) if wanted in str(unit.source)]
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True).stdout
    failed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(lambda unit: findings_in(unit, version), units):
            print(findings, end="", flush=True)
            failed += bool(findings)
    print(f"{len(units) - failed} of {len(units)} units are clean.")
    return 1 if failed or not units else 0


if __name__ == "__main__":
    sys.exit(main())
