"""The GIL, progress, Ctrl-C, exit and fork."""

import io
import os
import signal
import subprocess
import sys
import textwrap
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


HANG_SECONDS = 120
PRELUDE = """
import multiprocessing, os, pickle, signal, sys, threading, time
import chutes

signal.signal(signal.SIGINT, signal.default_int_handler)

def repeat_on_a_daemon(call):
    def repeat():
        while True:
            try:
                call()
            except chutes.Error:
                pass
    threading.Thread(target=repeat, daemon=True).start()
"""


@pytest.fixture
def start():
    """Starts a script in a new Python, with a standard input that stays open and empty."""
    started = []

    def start(script):
        command = [sys.executable, "-W", "ignore", "-c", PRELUDE + textwrap.dedent(script)]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        started.append(subprocess.Popen(command, text=True, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def assert_ends_well(process):
    assert (process.wait(HANG_SECONDS), process.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    "call",
    [
        "chutes.solve('-')",
        "chutes.solve('pipe')",
        "chutes.show(['classic', 'pipe'])",
        "chutes.sample('pipe')",
        "chutes.transition_matrix('pipe')",
        "chutes.solve('classic', output='pipe')",
    ],
)
def test_ctrl_c_ends_a_call_that_is_blocked(start, call):
    os.mkfifo("pipe")
    script = f"""
        import scipy.sparse
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            {call}
            sys.exit("it was not blocked")
        except KeyboardInterrupt:
            assert chutes.solve("classic").boards[0].min_rolls == 7
    """
    assert_ends_well(start(script))


CROWDED_BOARDS = "chutes.generate(50, snakes=300, ladders=300, count=30, seed=1)"
LONG_GAME = "chutes.play(chutes.Board(500_000), players=4, seed=1)"


@pytest.mark.parametrize(
    ("make", "draw"),
    [
        (CROWDED_BOARDS, "made._repr_html_()"),
        (CROWDED_BOARDS, "pickle.dumps(made)"),
        (LONG_GAME, "made.to_frame()"),
    ],
)
def test_signals_are_handled_in_the_midst_of_drawing(start, make, draw):
    """Python runs a handler just once for all the signals that came while it could not."""
    script = f"""
        import pandas
        made = {make}

        def interrupt_the_second_time(number, frame):
            places.append((frame.f_code, frame.f_lasti))
            if places[-2:] == [places[-1]] * 2 and frame.f_globals["__name__"] == "chutes.result":
                signal.setitimer(signal.ITIMER_REAL, 0)
                raise KeyboardInterrupt

        places = []
        signal.signal(signal.SIGALRM, interrupt_the_second_time)
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        try:
            {draw}
            sys.exit("it was drawn to the end")
        except KeyboardInterrupt:
            del made
    """
    assert_ends_well(start(script))


@pytest.mark.parametrize(
    "call",
    [
        "chutes.solve('classic')",
        "chutes.solve('classic', faces=-1)",
        "chutes.solve('-')",
        "chutes.simulate('classic', games=1e15)",
        "chutes.generate(10, count=100).to_text()",
    ],
)
def test_python_exits_while_a_daemon_thread_is_in_a_call(start, call):
    script = f"""
        class SlowToGo:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)

        sys.modules["held until finalisation"] = SlowToGo()
        repeat_on_a_daemon(lambda: {call})
        time.sleep(0.3)
    """
    assert_ends_well(start(script))


@pytest.mark.parametrize(
    ("call", "handlers_run"),
    [("chutes.simulate('classic', games=1e15)", True), ("chutes.solve('classic', output='pipe')", False)],
)
def test_no_work_goes_on_under_the_static_destructors(start, call, handlers_run):
    os.mkfifo("pipe")
    script = f"""
        import ctypes
        libc = ctypes.CDLL(None)
        libc.strdup.restype = ctypes.c_void_p
        libc.__cxa_atexit(libc.puts, ctypes.c_void_p(libc.strdup(b"handled")), None)
        libc.puts(b"buffered")
        repeat_on_a_daemon(lambda: {call})
        time.sleep(1)
        sys.exit(3)
    """
    process = start(script)
    assert process.communicate(timeout=HANG_SECONDS) == ("buffered\n" + "handled\n" * handlers_run, "")
    assert process.returncode == 3


ANSWERS = """
        def answers(threads):
            boards = chutes.generate(6, count=100, seed=1, threads=threads)
            results = [
                chutes.solve(boards, threads=threads),
                chutes.simulate("classic", games=1e6, seed=1, threads=threads),
                chutes.simulate(boards.boards[:3], games=3e5, seed=1, threads=threads),
                chutes.optimize(boards.boards[0], faces=3, seed=1, threads=threads),
            ]
            try:
                chutes.simulate(boards.boards[:3], games=1e6, max_memory=1000, threads=threads)
            except chutes.Error as error:
                return [result.to_dict()["boards"] for result in results], error.options

        def in_children(function, arguments):
            with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
                return pool.map_async(function, arguments, 1).get(60)

        many = 4 * os.cpu_count()
"""


@pytest.mark.parametrize(
    "meanwhile",
    [
        "pass",
        "repeat_on_a_daemon(lambda: answers(many))",
        "repeat_on_a_daemon(lambda: chutes.simulate('classic', games=1e15, threads=many))",
    ],
)
def test_forked_children_give_the_same_answers(start, meanwhile):
    script = f"""
        expected = answers(many)
        {meanwhile}
        assert in_children(answers, [None, 1, 2, many] * 3) == [expected] * 12
    """
    assert_ends_well(start(ANSWERS + script))


def test_a_forked_child_never_calls_the_thread_library_whose_locks_may_be_held(start):
    script = """
        # oneTBB loads its allocator at the first call.
        def loads_the_allocator(threads):
            answers(threads)
            with open("/proc/self/maps") as maps:
                return "libtbbmalloc" in maps.read()

        assert in_children(loads_the_allocator, [None, 1, many]) == [False] * 3
        assert loads_the_allocator(many)
    """
    assert_ends_well(start(ANSWERS + script))


def test_a_forked_child_has_its_threads_and_can_be_interrupted(start):
    script = """
        def interrupt_once_there_are_helpers(*_):
            if len(os.listdir("/proc/self/task")) > 3:
                signal.setitimer(signal.ITIMER_REAL, 0)
                raise KeyboardInterrupt

        def is_interrupted(threads):
            signal.signal(signal.SIGALRM, interrupt_once_there_are_helpers)
            signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
            try:
                chutes.simulate("classic", games=1e15, threads=threads)
            except KeyboardInterrupt:
                return True

        answers(many)
        assert in_children(is_interrupted, [3]) == [True]
    """
    assert_ends_well(start(ANSWERS + script))
