"""Packages unpacked on what looks, to their programs, like a machine without the checkout."""
import contextlib
import os
import shlex
import subprocess
import tempfile
import threading
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE = 120
NAMESPACE = ["unshare", "--map-root-user", "--mount"]
CAN_HIDE = subprocess.run([*NAMESPACE, "mount", "-t", "tmpfs", "none", CHECKOUT],
                          capture_output=True).returncode == 0


def output_of(*words):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


@contextlib.contextmanager
def running(words, **options):
    """A process that lasts no longer than the block, or than our patience."""
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, **options) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()


class Unpacked:
    def __init__(self, packages):
        self.scratch = tempfile.TemporaryDirectory()
        self.home = Path(self.scratch.name) / "Zoë's home 魔女"
        self.home.mkdir()
        self.folder = Path(self.scratch.name) / "Jeux vidéo 游戏"
        self.folder.mkdir()
        for package in packages:
            if package.suffix == ".deb":
                output_of("dpkg-deb", "--extract", package, self.folder)
            else:
                output_of("tar", "--extract", "--file", package, "--directory", self.folder)
        (self.prefix,) = self.folder.iterdir()
        self.hidden = [CHECKOUT, *(package.parents[1] for package in packages)]

    def command(self, words, hidden=()):
        if not CAN_HIDE:
            return words
        folder = shlex.quote(str(self.folder))
        steps = [f"mount --bind -o ro {folder} {folder}"]
        for path in map(shlex.quote, map(str, [*self.hidden, *hidden])):
            steps.append(f"if [ -d {path} ]; then mount -t tmpfs none {path}; fi")
        return [*NAMESPACE, "sh", "-ec", "; ".join([*steps, 'exec "$@"']), "sh", *words]

    def options(self, **variables):
        path = f"{self.prefix / 'bin'}:{os.defpath}"
        return {"cwd": self.home,
                "env": {"HOME": self.home, "PATH": path, "ALSOFT_DRIVERS": "null", **variables}}

    def run(self, *words, hidden=(), **variables):
        return subprocess.run(self.command(words, hidden), capture_output=True, text=True,
                              timeout=PATIENCE, **self.options(**variables))

    def start(self, *words, **variables):
        return running(self.command(words), stderr=subprocess.DEVNULL, **self.options(**variables))
