"""The GIL, progress and Ctrl-C."""

import io
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import chutes

LONG = {
    "simulate": lambda: chutes.simulate("classic", games=1e15),
    "solve": lambda: chutes.solve("classic", players=3, capture="start", sixes="again"),
    "optimize": lambda: chutes.optimize("classic", dice=2, faces=8, proof_budget=1e15),
    "design": lambda: chutes.design(10, minimize="rolls.sd", budget=1e15),
    "generate": lambda: chutes.generate(2000, count=20_000),
    "sample": lambda: chutes.sample(chutes.Board(100_000), games=1e7),
}


@pytest.mark.parametrize("work", LONG)
def test_another_thread_can_run_and_interrupt_the_work(work):
    # A shell's background job ignores the signal, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        LONG[work]()
    assert chutes.solve("classic").boards[0].min_rolls == 7


class ImpatientTerminal(io.StringIO):
    def isatty(self):
        return True

    def write(self, text):
        super().write(text)
        if "games" in text:
            raise KeyboardInterrupt


def test_progress_is_shown_and_erased(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := ImpatientTerminal())
    with pytest.raises(KeyboardInterrupt):
        LONG["simulate"]()
    assert "/1e+15 games" in terminal.getvalue()
    assert terminal.getvalue().endswith(" \r")


def test_calls_on_many_threads_give_what_they_give_alone():
    def simulate(seed):
        return chutes.simulate("classic", games=1e5, seed=seed, threads=1 + seed % 3).to_dict()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(simulate, range(24))) == list(map(simulate, range(24)))
