"""Bad input, and warnings."""

import pickle
from pathlib import Path

import pandas as pd
import pytest

import chutes


@pytest.mark.parametrize(
    ("line", "first", "keywords"),
    [
        ("solve clasic", "clasic", {}),
        ("solve classic --players 101", "classic", {"players": 101}),
        ("solve classic --players 2.5", "classic", {"players": 2.5}),
        ("solve classic --players true", "classic", {"players": True}),
        ("solve classic --sixes cancl", "classic", {"sixes": "cancl"}),
        ("solve classic --weights 1,nan", "classic", {"weights": [1, float("nan")]}),
        ("solve classic --max-memory 1000", "classic", {"max_memory": 1000}),
        ("simulate classic --games -1", "classic", {"games": -1}),
        ("simulate classic --games 1e+300", "classic", {"games": 1e300}),
        ("generate 2 --snakes 9", 2, {"snakes": 9}),
        ("design 5", 5, {}),
        ("play classic --replay 7", "classic", {"replay": [7]}),
    ],
)
def test_the_message_is_the_programs(program, line, first, keywords):
    with pytest.raises(chutes.Error) as raised:
        getattr(chutes, line.split()[0])(first, **keywords)
    assert program(line).stderr == f"chutes: error: {raised.value}\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: chutes.solve("classic", player=2), "did you mean 'players'"),
        (lambda: chutes.solve("classic", games=2), "does not apply to solve"),
        (lambda: chutes.solve("classic", max_rolls=[1, 100]), "does not take list"),
        (lambda: chutes.solve("classic", miss=[[1, 2, 3]]), "does not take list"),
        (lambda: chutes.solve("classic", miss=[([1], 2)]), "does not take list"),
        (lambda: chutes.solve("classic", sixes="\ud800"), "not valid text"),
        (lambda: chutes.solve("classic\0.txt"), "zero byte"),
        (lambda: chutes.solve("classic", miss=pd.Series({15: 2})), "Series"),
        (lambda: chutes.Board(30, miss=pd.Series({15: 2})), "Series"),
        (lambda: chutes.solve(), "needs its boards"),
        (lambda: chutes.solve([]), "empty"),
        (lambda: chutes.solve(10), "not int"),
        (lambda: chutes.solve({3: 22}), "not dict"),
        (lambda: chutes.play(), "needs a board"),
        (lambda: chutes.play("classic", names=["A,B", "C"]), "comma"),
        (lambda: chutes.design("classic", from_="classic"), "twice"),
        (lambda: chutes.generate(10, count=2e6, max_memory="64M"), "memory"),
        (lambda: chutes.sample("classic", games=1e15), "memory"),
        (lambda: chutes.sample("classic", engine="fast"), "does not apply to sample"),
        (lambda: chutes.transition_matrix(["classic", "classic"]), "one board"),
        (lambda: chutes.Board(0), "squares"),
        (lambda: chutes.Board(10**30), "whole numbers"),
        (lambda: chutes.Board(10, {3: 11}), "11"),
        (lambda: chutes.Board(10, {3: 4.5}), "whole numbers"),
        (lambda: chutes.Board(10, [(3, 4), (3, 5)]), "3"),
        (lambda: chutes.Board(10, [3, 4]), "expected"),
        (lambda: chutes.Board(10, miss={3: 0}), "at least 1"),
        (lambda: chutes.Board(10, width=3), "rows of 3"),
    ],
)
def test_what_only_python_can_say_is_refused(call, cause):
    with pytest.raises(chutes.Error, match=cause):
        call()


def test_an_error_in_a_file_has_its_place_and_crosses_processes():
    Path("bad.txt").write_text("3 3 1\nL 2 99\n")
    with pytest.raises(ValueError, match=r"bad\.txt, line 2") as raised:
        chutes.solve("bad.txt")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.file, copy.line, str(copy)) == ("bad.txt", 2, str(raised.value))


@pytest.mark.parametrize("function", [chutes.solve, chutes.sample, chutes.transition_matrix])
def test_a_warning_points_at_the_call_unless_it_is_quiet(function):
    with pytest.warns(chutes.ChutesWarning, match="--six-on has no effect") as caught:
        function("classic", six_on=5)
    assert [warning.filename for warning in caught] == [__file__]
    function("classic", six_on=5, quiet=True)
