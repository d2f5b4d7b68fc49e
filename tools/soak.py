"""Keep a server on loopback busy with clients that join, leave, are killed and come back.

It prints one JSON object, and fails if any program did, or if the server's memory grew.
"""
import argparse
import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

PLAYERS = 6
TROUBLE = re.compile(r".*(Sanitizer|runtime error|broke down|was dropped|can't use).*")
LOGGED = {"joins": "has joined", "returns": "is back", "matches": '"outcome"'}
# Rooms come and go, so the most that it holds varies a little.
ALLOWED_GROWTH = 1.1


@dataclass
class Player:
    """One name, with a folder that keeps her seat's token from one life to the next."""

    name: str
    room: str
    home: Path
    process: subprocess.Popen[bytes] | None = None
    acts_at: float = 0

    def join(self, programs: Path, address: str) -> None:
        command = [str(programs / "gloam"), "join", address, "--headless", "--autopilot",
                   "--name", self.name, "--room", self.room]
        with (self.home / f"{self.name}.log").open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log,
                env={**os.environ, "XDG_DATA_HOME": str(self.home / self.name)})

    def stop(self, how: signal.Signals) -> bool:
        """Say whether she ended as she was told to."""
        process, self.process = self.process, None
        if process is None:
            return True
        process.send_signal(how)
        return process.wait(timeout=60) == (-how if how == signal.SIGKILL else 0)


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def churn(programs: Path, home: Path, server: subprocess.Popen[str], seconds: float,
          counts: Counter[str]) -> list[float]:
    """Return the server's resident size, second by second."""
    assert server.stdout is not None
    address = server.stdout.readline().split()[-1]
    dice = random.Random(1)
    players = [Player(f"Soak{i}", f"room {i % 2}", home) for i in range(PLAYERS)]
    sizes = []
    end = time.monotonic() + seconds
    try:
        while (now := time.monotonic()) < end and server.poll() is None:
            for player in (one for one in players if one.acts_at <= now):
                if player.process is None:
                    player.join(programs, address)
                    player.acts_at = now + dice.uniform(10, 90)
                    continue
                how = dice.choice([signal.SIGKILL, signal.SIGTERM])
                counts["killed" if how == signal.SIGKILL else "left"] += 1
                counts["faults"] += not player.stop(how)
                # Some come back before the link is given up, and some after the seat is.
                player.acts_at = now + dice.choice([1, 5, 20, 80])
            sizes.append(resident_mib(server.pid))
            time.sleep(1)
    finally:
        counts["faults"] += sum(not player.stop(signal.SIGTERM) for player in players)
    return sizes


def soak(programs: Path, home: Path, minutes: float, wants_flat_memory: bool) -> bool:
    counts: Counter[str] = Counter()
    command = [str(programs / "gloam-server"), "--bind", "127.0.0.1", "--port", "0",
               "--rules", "brisk", "--bots", "3"]
    with (home / "server.log").open("w") as log, \
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server:
        try:
            sizes = churn(programs, home, server, 60 * minutes, counts)
        finally:
            server.terminate()
        counts["faults"] += server.wait(timeout=60) != 0
    for path in sorted(home.glob("*.log")):
        for trouble in TROUBLE.finditer(path.read_text(errors="replace")):
            print(f"{path.name}: {trouble[0]}", file=sys.stderr)
            counts["faults"] += 1
    told = (home / "server.log").read_text()
    counts.update({name: told.count(words) for name, words in LOGGED.items()})
    half = len(sizes) // 2
    early, late = max(sizes[:half], default=0), max(sizes[half:], default=0)
    print(json.dumps({**counts, "first_half_mib": round(early, 1),
                      "second_half_mib": round(late, 1)}))
    is_flat = not wants_flat_memory or late <= ALLOWED_GROWTH * early
    return counts["faults"] == 0 and counts["joins"] > 0 and is_flat


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of gloam and gloam-server")
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--flat-memory", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        passed = soak(options.programs.resolve(), Path(home), options.minutes, options.flat_memory)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
