#!/usr/bin/env python3
"""Measures the full-screen game at 80x24 on a pseudo-terminal. Linux only.

usage: footprint.py TICTACTOE [OTHER_PROGRAM]

With another program, the two are started in turn to compare the time to the first frame.
"""

import contextlib
import fcntl
import os
import pathlib
import re
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time

PLAYERS = ["-x", "Ann", "-o", "Bob"]
# More than any program's set-up sequences, and less than any first frame.
FIRST_FRAME_BYTES = 300


@contextlib.contextmanager
def running(command):
    """Yields the terminal's master side, the process id and the time of the start."""
    master, slave = os.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        process = subprocess.Popen(
            ["setsid", "--ctty", *command], stdin=slave, stdout=slave, stderr=slave, cwd=home,
            env={"HOME": home, "TERM": "xterm-256color", "PATH": os.defpath})
        try:
            yield master, process.pid, started
        finally:
            process.kill()
            process.wait()
            os.close(master)
            os.close(slave)


def drain(master, quiet):
    """Returns the number of bytes until `quiet` seconds of silence, and when the last came."""
    count, last = 0, None
    while select.select([master], [], [], quiet)[0]:
        count += len(os.read(master, 1 << 16))
        last = time.perf_counter()
    return count, last


def press(master, key):
    """Returns the bytes of the frame, and the milliseconds to its end."""
    pressed = time.perf_counter()
    os.write(master, key.encode())
    # A frame that waits for a busy disk must be measured, not missed.
    if not select.select([master], [], [], 5)[0]:
        sys.exit(f"no frame came after the key {key!r}")
    count, last = drain(master, 0.03)
    return count, (last - pressed) * 1000


def wake_ups(pid):
    statuses = (task.read_text() for task in pathlib.Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(int(n) for status in statuses for n in re.findall(r"ctxt_switches:\s+(\d+)", status))


def memory(pid, field):
    kibibytes = re.search(rf"{field}:\s+(\d+)", pathlib.Path(f"/proc/{pid}/status").read_text())
    return f"{int(kibibytes[1]) * 1024 / 1e6:.2f} MB"


def first_frame(command):
    with running(command) as (master, _, started):
        count = 0
        while count < FIRST_FRAME_BYTES:
            count += len(os.read(master, 1 << 16))
        return (time.perf_counter() - started) * 1000


def spread(times):
    return f"median {statistics.median(times):.2f} ms, worst {max(times):.2f} ms"


def main(game, *others):
    print(f"binary: {os.path.getsize(game) / 1e6:.2f} MB")
    with running([game, *PLAYERS]) as (master, pid, _):
        drain(master, 0.5)
        press(master, "5")
        before = wake_ups(pid)
        written, _ = drain(master, 10)
        print(f"10 idle seconds: {wake_ups(pid) - before} wake-ups, {written} bytes")
        print(f"resident memory: {memory(pid, 'VmRSS')}")

    for size, win in (("5", "4"), ("20", "5")):
        with running([game, "-x", "Ann", "--computer", "expert", "--size", size, "--win", win]) as (master, pid, _):
            for keys in ("", "kk\r", "t"):
                os.write(master, keys.encode())
                drain(master, 2)
            print(f"{size}x{size}: peak memory over expert's move and a hint: {memory(pid, 'VmHWM')}")

    for size in ("3", "20"):
        with running([game, *PLAYERS, "--size", size, "--win", size]) as (master, _, _):
            drain(master, 0.5)
            moves = [press(master, key) for key in "hklj" * 25]
            marks = [press(master, key)[1] for key in "\ru" * 50]
            print(f"{size}x{size}: a cursor move is at most {max(count for count, _ in moves)} bytes")
            print(f"{size}x{size}: key to frame, cursor: {spread([ms for _, ms in moves])}")
            print(f"{size}x{size}: key to frame, place or undo: {spread(marks)}")

    with running([game, *PLAYERS]) as (master, _, _):
        drain(master, 0.5)
        endings = [[press(master, key)[1] for key in "14253y"][4] for _ in range(20)]
        print(f"key to frame, winning move with its save: {spread(endings)}")

    programs = [game, *others]
    rounds = [[first_frame([program]) for program in programs] for _ in range(200)]
    for program, times in zip(programs, zip(*rounds)):
        print(f"start to first frame, {os.path.basename(program)}: {spread(times)}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*map(os.path.abspath, sys.argv[1:]))
