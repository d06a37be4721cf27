"""transition_matrix and sample."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.sparse.linalg import spsolve

import chutes

RULES = [
    {},
    {"start": 30, "dice": 2, "overshoot": "bounce", "weights": [1, 0, 2]},
    {"sixes": "cancel", "enter_on": [1, 6], "miss": {15: 2}, "again": [20]},
    {"sixes": "restart", "goal": 90, "overshoot": "bounce"},
]


@pytest.mark.parametrize("rules", RULES)
def test_scipy_finds_the_solvers_mean_in_the_matrix(rules):
    matrix, labels = chutes.transition_matrix("classic", **rules)
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert len(set(labels)) == len(labels) == matrix.shape[0]
    unfinished = matrix[:-1, :-1]
    rolls = spsolve(sparse.eye_array(len(labels) - 1, format="csc") - unfinished, np.ones(len(labels) - 1))
    assert rolls[0] == pytest.approx(chutes.solve("classic", **rules).boards[0].rolls.mean, rel=1e-10)


def test_a_small_chain_by_hand():
    chain = chutes.transition_matrix(chutes.Board(3, {1: 2}), weights=[1, 3])
    assert chain.labels == ["0", "2", "3"]
    assert chain.matrix.toarray().tolist() == [[0, 1, 0], [0, 0.75, 0.25], [0, 0, 1]]


def test_a_stuck_piece_goes_on_moving():
    matrix, labels = chutes.transition_matrix(chutes.Board(5), weights=[0, 1])
    assert labels == ["0", "2", "4", "5"]
    assert matrix.diagonal().tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("rules", [*RULES, {"max_rolls": 30}, {"weights": [0, 1, 0, 1, 1]}])
def test_the_games_are_those_of_the_reference_engine(rules):
    settings = {"games": 150_000, "seed": 3, "quiet": True, **rules}
    games = chutes.sample("classic", **settings)
    counted = chutes.simulate("classic", engine="reference", distribution=True, **settings).boards[0]
    for ending in ("finished", "stuck", "cut"):
        assert np.count_nonzero(games.ending == ending) == counted[ending]
    for length in ("rolls", "turns"):
        assert np.array_equal(
            np.bincount(games[length][games.ending == "finished"]), counted[length].histogram
        )


def test_a_drawn_seed_repeats_its_games_on_any_threads():
    first = chutes.sample("classic", games=200_000)
    assert first == chutes.sample("classic", games=200_000, seed=first.seed, threads=1)
    assert first != chutes.sample("classic", games=200_000)


def test_face_counts_reweight_the_games_to_another_die():
    games = chutes.sample("classic", games=200_000, dice=2, overshoot="win", seed=1)
    assert np.array_equal(games.face_counts.sum(axis=1), 2 * games.rolls)
    other = np.array([1, 1, 1, 1, 1, 1.3]) / 6.3
    weighted = games.rolls * np.exp(games.face_counts @ np.log(6 * other))
    exact = chutes.solve("classic", dice=2, overshoot="win", weights=other).boards[0].rolls.mean
    assert weighted.mean() == pytest.approx(exact, abs=5 * weighted.std() / np.sqrt(200_000))
    assert list(pd.DataFrame(dict(games))) == ["rolls", "turns", "ending", "seed"]


@pytest.mark.parametrize("rules", [{}, {"capture": "swap", "sixes": "again"}, {"dice": 2}])
def test_the_races_are_those_of_the_reference_engine(rules):
    settings = {"games": 20_000, "seed": 3, "players": 3, "seat": 2, "quiet": True, **rules}
    games = chutes.sample("classic", **settings)
    race = chutes.simulate("classic", engine="reference", distribution=True, **settings).boards[0].race
    assert np.bincount(games.winner) / 20_000 == pytest.approx([race.no_winner, *race.win])
    assert np.array_equal(np.bincount(games.rounds[games.winner > 0]), race.rounds.histogram)
    assert np.array_equal(games.turns[games.winner == 2], games.rounds[games.winner == 2])


def test_a_game_with_choices_has_no_face_counts():
    assert chutes.sample("classic", games=10, bag=[[1, 2], [6]]).face_counts is None
