#!/usr/bin/env python3
"""Plays `analyze --best` at 100 ms against OpenSpiel's MCTS, on 15x15 with five in a row.

usage: openspiel.py TICTACTOE     (needs: pip install open_spiel)

Ten random two-move openings are each played with both colours. OpenSpiel is the referee.
"""

import random
import subprocess
import sys

import pyspiel

SIZE = 15
SIMULATIONS = 5000


def name(action):
    row, column = divmod(action, SIZE)
    return f"{chr(ord('a') + column)}{row + 1}"


def our_move(binary, state):
    command = [binary, "analyze", "--size", str(SIZE), "--win", "5", "--time", "100", "--best"]
    square = subprocess.check_output(command + [name(action) for action in state.history()], text=True)
    return next(action for action in state.legal_actions() if name(action) == square.strip())


def main(binary):
    game = pyspiel.load_game("gomoku", {"size": SIZE, "connect": 5})
    middle = [row * SIZE + column for row in range(4, 11) for column in range(4, 11)]
    results = []
    for seed in range(10):
        for ours in (0, 1):
            bot = pyspiel.MCTSBot(
                game, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, SIMULATIONS, 1000, True, seed, False)
            state = game.new_initial_state()
            for action in random.Random(seed).sample(middle, 2):
                state.apply_action(action)
            while not state.is_terminal():
                is_ours = state.current_player() == ours
                state.apply_action(our_move(binary, state) if is_ours else bot.step(state))
            results.append(state.returns()[ours])
            print(f"opening {seed}, as {'XO'[ours]}: {results[-1]:+.0f} in {len(state.history())} plies", flush=True)
    print(f"won {results.count(1)}, drawn {results.count(0)}, lost {results.count(-1)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
