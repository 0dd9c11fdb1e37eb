#!/usr/bin/env python3
"""Measures the game with a history of 100,000 games, and with the largest companion file. Linux only.

usage: files.py TICTACTOE
"""

import os
import pathlib
import random
import subprocess
import sys
import tempfile
import time

sys.dont_write_bytecode = True
from footprint import PLAYERS, drain, first_frame, memory, press, running, spread

GAMES = 100_000
HEADER = "\ufeffwhen,x,o,level,size,win,first,starter,moves,result,scores,id\n"
# 41 plies of gomoku: two walls that never make five, and then a row of X.
WALLS = [f"{chr(97 + column)}{row}" for row in (1, 4, 7) for column in range(12)][:32]
GOMOKU = " ".join(WALLS + "a15 a12 b15 b12 c15 c12 d15 d12 e15".split())
ONE_WIN = "1 Ann Bob 1 1 2 1 1 2 2 2 1 3 0 0"


def history(rules: str, moves: str, people: int) -> str:
    def line(number: int) -> str:
        x, o = random.sample(range(people), 2)
        return f"2026-01-01T12:00:00+00:00,Player{x},Player{o},,{rules},loser,X,{moves},X,/club/scores.txt,g{number:016x}\n"
    return HEADER + "".join(map(line, range(GAMES)))


def with_history(game, title, text):
    print(f"{title} ({len(text) / 1e6:.0f} MB):")
    with tempfile.TemporaryDirectory() as data:
        os.mkdir(f"{data}/tictactoe")
        pathlib.Path(f"{data}/tictactoe/games.csv").write_text(text)
        program = ["env", f"XDG_DATA_HOME={data}", game]
        started = time.perf_counter()
        subprocess.run([*program, "games", "--size", "20"], env={"HOME": data}, stdout=subprocess.DEVNULL, check=True)
        print(f"  import: {time.perf_counter() - started:.1f} s, to {os.path.getsize(f'{data}/tictactoe/tictactoe.db') / 1e6:.0f} MB")
        pathlib.Path(f"{data}/scores.txt").write_text("Player0 1\n")
        print(f"  start to first frame: {spread([first_frame(program) for _ in range(50)])}")
        with running([*program, *PLAYERS]) as (master, pid, _):
            drain(master, 0.5)
            endings = [[press(master, key)[1] for key in "14253y"][4] for _ in range(20)]
            print(f"  the move that ends a game: {spread(endings)}; peak memory {memory(pid, 'VmHWM')}")
        for screen, way_there, key in (("Setup", "j", "\r"), ("Scores", "", "s"), ("Games", "jjjj", "\r"), ("one player's games", "s", "\r")):
            times = []
            for _ in range(5):
                with running([*program, "--scores", f"{data}/scores.txt"]) as (master, pid, _):
                    drain(master, 0.2)
                    [press(master, step) for step in way_there]
                    times.append(press(master, key)[1])
                    peak = memory(pid, "VmHWM")
            print(f"  opening {screen}: {spread(times)}; peak memory {peak}")


def with_companion(game, name):
    top = "".join(f"Top{number} 9\n" for number in range(10))
    with tempfile.TemporaryDirectory() as home:
        pathlib.Path(f"{home}/scores.txt").write_text(top)
        with open(f"{home}/scores.txt.rest", "w") as rest:
            rest.write(f"# tictactoe companion file, format one\n[in the top ten when this was written]\n{top}[below the top ten]\n")
            count = ((16 << 20) - 1000) // len(f"{name}0000000 1\n".encode())
            rest.writelines(f"{name}{number:07} 1\n" for number in range(count))
        for action, arguments in (("read", ["scores"]), ("save", ["--line"])):
            started = time.perf_counter()
            process = subprocess.Popen([game, *arguments], cwd=home, env={"HOME": home}, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
            process.stdin.write(ONE_WIN.encode())
            process.stdin.close()
            peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
            print(f"a 16 MiB companion of {count} names like {name}0000001, {action}: {time.perf_counter() - started:.1f} s, {peak:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    binary = os.path.abspath(sys.argv[1])
    for prefix in ("Player ", "Zoë"):
        with_companion(binary, prefix)
    with_history(binary, "no games", HEADER)
    for people in (200, 2):
        with_history(binary, f"{GAMES} games of gomoku among {people} people", history("15,5", GOMOKU, people))
