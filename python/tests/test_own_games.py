"""Games that are functions."""

import collections
import os
import pickle
import signal
import traceback

import numpy as np
import pytest

import chutes
from chutes import FINISH, Choice, Game, Move

CLASSIC = dict(chutes.show("classic").to_boards()[0].jumps)
SMALL = {3: 16, 5: 7, 15: 25, 18: 20, 21: 32, 12: 2, 14: 11, 17: 4, 31: 19, 35: 22}


def classic(square, roll):
    to = square if square + roll > 100 else CLASSIC.get(square + roll, square + roll)
    return FINISH if to == 100 else to


def shielded(state, roll):
    square, shield = state
    to = SMALL.get(square + roll, square + roll)
    if to >= 36:
        return FINISH
    return (square + roll, False) if shield and to < square + roll else (to, shield)


def test_the_shield_has_its_known_worth():
    game = Game(shielded, start=(1, False))
    assert chutes.solve(game, players=2).boards[0].race.win[0] == pytest.approx(0.525535, abs=1e-6)
    result = chutes.compare(game, starts=[(1, False), (1, True)], seed=1)
    assert result.boards[0].exact.race.win[0] == pytest.approx(0.386398, abs=1e-6)
    assert result.boards[0].agree
    assert result.settings.starts == ["(1, False)", "(1, True)"]
    assert "starts on (1, False), (1, True)" in result.to_text()
    assert "square" not in result.to_text()
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


@pytest.mark.parametrize("dice", [{}, {"dice": 2, "choose": "die"}, {"bag": [[1, 2, 3], [0, 6]]}])
def test_the_classic_game_is_the_classic_board(dice):
    def on_the_board(square, roll):
        return square if roll == 0 else classic(square, roll)

    own = chutes.solve(Game(on_the_board), fraction=True, **dice).boards[0]
    assert (
        own.turns.mean_fraction
        == chutes.solve("classic", fraction=True, **dice).boards[0].turns.mean_fraction
    )


def test_its_best_die_is_found_and_proven():
    found = chutes.optimize(Game(classic), games=100).boards[0]
    assert (list(found.weights), found.proven) == ([0, 0, 0, 0, 1, 0], True)
    assert chutes.duel(Game(shielded, (1, True)), faces=3, games=100).boards[0].proven


def test_step_is_called_once_for_each_state_and_roll():
    calls = collections.Counter()

    def step(state, roll):
        calls[state, roll] += 1
        return FINISH if state + roll > 8 else max(state + roll, 0)

    chutes.compare(Game(step), faces=[1, 1, 4, -2], dice=2, players=2, games=1000, seed=1)
    assert set(calls.values()) == {1}
    assert {roll for _, roll in calls} == {-4, -1, 2, 5, 8}


def test_outcomes_and_states_keep_their_names():
    def step(state, card):
        return {"red": FINISH if state == "<b>" else "<b>", "blue": "home"}[card]

    game = Game(step, "home", outcomes={"red": 8, "blue": 4})
    result = chutes.solve(game, table="squares")
    board = result.boards[0]
    assert (board.rolls.mean, board.shortest, board.states) == (pytest.approx(3.75), ["red", "red"], 2)
    assert list(result.to_frame().state) == ["home", "<b>", "FINISH"]
    assert "&#60;b&#62;" in result._repr_html_()
    assert chutes.transition_matrix(game).labels == ["home", "<b>", "FINISH"]
    assert chutes.solve(game, weights={"blue": 1, "red": 1}).boards[0].rolls.mean == pytest.approx(6)
    assert chutes.sample(game, games=50, seed=1).rolls.min() == 2
    best = chutes.optimize(game, games=100)
    assert "always shows red" in best.to_text()
    assert list(best.settings["opponent-weights"]) == [8, 4]


def test_a_move_spends_its_turns():
    def step(state, roll):
        return Move(FINISH, turns=roll - 1) if state > 2 else Move(state + 1, turns=(0, 1, 3, 20)[roll - 1])

    game = Game(step)
    assert chutes.solve(game, faces=4).boards[0].turns.mean == pytest.approx(3 * 6 + 7 / 4)
    for engine in ("fast", "reference"):
        assert chutes.compare(game, faces=4, players=3, engine=engine, games=1e5, seed=1).boards[0].agree
    found = chutes.optimize(game, faces=4, min_weight=0.1, games=100).boards[0]
    assert found.proven
    assert found.bound == pytest.approx(found.value, rel=1e-4)


def test_a_finish_that_spends_turns_can_lose_a_sampled_race():
    game = chutes.Game(lambda state, roll: chutes.Move(chutes.FINISH, roll))
    games = chutes.sample(game, faces=2, players=2, games=20000, seed=1)
    assert (games.winner == 1).mean() == pytest.approx(0.75, abs=0.015)
    assert games.rounds.mean() == pytest.approx(1.25, abs=0.015)


def test_states_that_print_alike_stay_apart_in_the_chain():
    game = chutes.Game(lambda state, roll: chutes.FINISH if roll == 1 else "FINISH" if state == 1 else "1", 1)
    labels = chutes.transition_matrix(game, faces=2).labels
    assert sorted(labels) == ["1", "1 #2", "FINISH", "FINISH #2"]


def test_a_choice_is_made_by_the_strategy():
    def step(square, roll):
        to = min(square + roll, 10)
        return FINISH if to == 10 else Choice(0, to) if to == 5 else to

    result = chutes.solve(Game(step), table="choices")
    skill = result.boards[0].skill
    assert skill.best == pytest.approx(chutes.solve(chutes.Board(10), overshoot="win").boards[0].turns.mean)
    back = chutes.solve(chutes.Board(10, {5: 0}), overshoot="win").boards[0].turns.mean
    assert skill.best < skill.random < skill.greedy == pytest.approx(back)
    assert set(result.to_frame().query("best_rank == 1").option) == {5}
    assert "In 0, after a roll of 5, go to 5 and not to 0" in result.to_text()
    assert chutes.compare(Game(step), strategy="random", seed=1).boards[0].agree


def test_a_trap_is_named():
    game = Game(lambda state, roll: FINISH if (state, roll) == ("in", 1) else "jail", "in")
    assert "stuck in the state jail" in chutes.solve(game).to_text()


def test_an_exception_reaches_the_caller_whole():
    raised = LookupError("mine")

    def faulty(state, roll):
        raise raised

    with pytest.raises(LookupError) as caught:
        chutes.simulate(Game(faulty))
    assert caught.value is raised
    assert traceback.extract_tb(raised.__traceback__)[-1].name == "faulty"


def test_ctrl_c_ends_the_exploring():
    def step(state, roll):
        if state > 1000:
            os.kill(os.getpid(), signal.SIGINT)
        return state + roll

    with pytest.raises(KeyboardInterrupt):
        chutes.solve(Game(step))


@pytest.mark.parametrize(
    ("step", "keywords", "cause"),
    [
        (lambda state, roll: None, {}, r"step\(0, 1\) gave None"),
        (lambda state, roll: [roll], {}, r"gave \[1\], which cannot be hashed"),
        (lambda state, roll: Move(0, turns=-1), {}, "from 0 to the limit"),
        (lambda state, roll: Choice(), {}, "one or more"),
        (lambda state, roll: state + roll, {}, r"limit of 4,000,000; perhaps they never end.*\d{7}"),
        (lambda state, roll: (*state, roll), {"start": (), "max_memory": "200M"}, "--max-memory"),
        (classic, {"capture": "start", "players": 2}, "--capture needs squares"),
        (classic, {"sixes": "again"}, "--sixes needs squares"),
        (classic, {"choose": "ladders"}, "--choose ladders needs squares"),
        (classic, {"strategy": "greedy"}, "needs a game with a choice"),
        (classic, {"start": [0]}, "cannot be hashed"),
    ],
)
def test_a_fault_is_named(step, keywords, cause):
    with pytest.raises(chutes.Error, match=cause):
        chutes.solve(Game(step), **keywords)


def test_what_needs_a_board_says_so():
    for command in (chutes.show, chutes.play, chutes.design):
        with pytest.raises(chutes.Error, match="needs a board"):
            command(Game(classic))
    with pytest.raises(chutes.Error, match="choices"):
        chutes.optimize(Game(lambda state, roll: Choice(FINISH, 0)))


def test_faces_may_be_an_array():
    spinner = np.array([1, 2, 3, 4, -2, -2, -10])
    mean = chutes.solve(chutes.Board(10), faces=spinner, overshoot="win").boards[0].rolls.mean
    assert mean == pytest.approx(15.801979)
