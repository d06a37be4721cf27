"""Usage: bench.py PROGRAM. Measures the cost of a call, and simulate's rate beside the program's."""

import statistics
import subprocess
import sys
import timeit
from pathlib import Path

from chutes import FINISH, Game
from chutes.commands import show, simulate, solve

ROUNDS = 15


def print_row(name: str, mark: str, figures: list[float], unit: str = "") -> None:
    median = statistics.median(figures)
    print(f"| {name} | {mark}{unit} | **{median:.3g}{unit}** | {min(figures):.3g} to {max(figures):.3g} |")


def milliseconds_a_solve() -> float:
    calls = 2000
    return 1000 * timeit.timeit(lambda: solve("classic").boards[0].rolls.mean, number=calls) / calls


def rate_over_the_programs(program: str, threads: int) -> float:
    games = 200_000_000 * threads
    command = [program, "simulate", "classic", f"--games={games}", f"--threads={threads}", "--seed=1"]
    theirs = timeit.timeit(lambda: subprocess.run(command, capture_output=True, check=True), number=1)
    ours = timeit.timeit(lambda: simulate("classic", games=games, threads=threads, seed=1), number=1)
    return theirs / ours


def own_game_over_the_baseline(program: str) -> float:
    jumps = {jump["from"]: jump.to for jump in show("classic").boards[0].jumps}

    def step(square: int, roll: int) -> object:
        to = square if square + roll > 100 else jumps.get(square + roll, square + roll)
        return FINISH if to == 100 else to

    command = [str(Path(program).with_name("baseline_loop")), "1e6"]
    theirs = timeit.timeit(lambda: subprocess.run(command, capture_output=True, check=True), number=1)
    return 20 * theirs / timeit.timeit(lambda: simulate(Game(step), games=2e7, threads=1, seed=1), number=1)


def exploring_over_its_calls() -> float:
    states = 100_000

    def step(state: int, roll: int) -> object:
        return FINISH if state + roll >= states else state + roll

    calls = timeit.timeit(
        lambda: [step(state, roll) for state in range(states) for roll in range(1, 7)], number=1
    )
    return timeit.timeit(lambda: simulate(Game(step), games=1, threads=1), number=1) / calls


def main(program: str) -> None:
    print("| From Python | Mark | Median | Range |\n| --- | --- | --- | --- |")
    print_row('`solve("classic")`', "0.2", [milliseconds_a_solve() for _ in range(ROUNDS)], " ms")
    for threads in (1, 2):
        ratios = [rate_over_the_programs(program, threads) for _ in range(ROUNDS)]
        print_row(f"`simulate`'s rate over the program's, `threads={threads}`", "0.95", ratios)
    ratios = [own_game_over_the_baseline(program) for _ in range(ROUNDS)]
    print_row("the classic game as a `Game`, over the baseline", "10", ratios)
    ratios = [exploring_over_its_calls() for _ in range(ROUNDS)]
    print_row("a `Game` of 100,000 states, explored and played once, over its bare calls", "", ratios)


if __name__ == "__main__":
    main(sys.argv[1])
