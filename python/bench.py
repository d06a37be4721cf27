"""Usage: bench.py PROGRAM. Measures the cost of a call, and simulate's rate beside the program's."""

import statistics
import subprocess
import sys
import timeit

from chutes.commands import simulate, solve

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


def main(program: str) -> None:
    print("| From Python | Mark | Median | Range |\n| --- | --- | --- | --- |")
    print_row('`solve("classic")`', "0.2", [milliseconds_a_solve() for _ in range(ROUNDS)], " ms")
    for threads in (1, 2):
        ratios = [rate_over_the_programs(program, threads) for _ in range(ROUNDS)]
        print_row(f"`simulate`'s rate over the program's, `threads={threads}`", "0.95", ratios)


if __name__ == "__main__":
    main(sys.argv[1])
