"""Each function, held to the program."""

import copy
import io
import json
import pickle
import xml.etree.ElementTree as ET
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import chutes

CALLS = [
    ("solve classic", "classic", {}),
    (
        "solve classic --players 4 --sixes cancel --distribution --detail --fraction",
        "classic",
        {"players": 4, "sixes": "cancel", "distribution": True, "detail": True, "fraction": True},
    ),
    (
        "solve classic --miss 15,55:2 --enter-on 1,6 --add 5:25 --remove 28 --weights 1,100,1/3,0.5,1e-3,1",
        "classic",
        {
            "miss": [15, (55, 2)],
            "enter_on": np.array([1, 6]),
            "add": {5: 25},
            "remove": 28,
            "weights": [1, 100, Fraction(1, 3), np.float32(0.5), 1e-3, 1.0],
        },
    ),
    (
        "solve classic --weights 0,0,0,0,0,1 --detail",
        "classic",
        {"weights": (0, 0, 0, 0, 0, 1), "detail": True},
    ),
    (
        "solve many.txt --only 2-6 --sort rolls.mean --top 3",
        Path("many.txt"),
        {"only": "2-6", "sort": "rolls.mean", "top": 3},
    ),
    ("solve classic many.txt", ["classic", "many.txt"], {"players": None}),
    (
        "simulate classic --games 1e4 --seed 18446744073709551615 --players 3 --distribution",
        "classic",
        {"games": 1e4, "seed": 2**64 - 1, "players": np.int64(3), "distribution": True},
    ),
    ("compare many.txt --games 2000 --seed 7", "many.txt", {"games": 2000, "seed": 7, "threads": 1}),
    (
        "optimize classic --objective rolls --games 1000 --seed 7",
        "classic",
        {"objective": "rolls", "games": 1000, "seed": 7},
    ),
    (
        "duel many.txt --only 1 --faces 3 --games 1000 --seed 7",
        "many.txt",
        {"only": [1], "faces": 3, "games": 1000, "seed": 7},
    ),
    ("design 6 --target rolls.mean=15 --seed 7", 6, {"target": {"rolls.mean": 15}, "seed": 7}),
    (
        "design --from classic --keep 1,80 --at-most rolls.mean=30 --seed 7",
        None,
        {"from_": "classic", "keep": [1, 80], "at_most": {"rolls.mean": 30}, "seed": 7},
    ),
    ("generate 5 --count 3 --seed 7", 5, {"count": 3, "seed": 7}),
    ("show many.txt --again 3 --only 1,2", "many.txt", {"again": [3], "only": (1, 2)}),
    ("play classic --names Ann,Zoë --seed 7", "classic", {"names": ["Ann", "Zoë"], "seed": 7}),
    ("play --size 5 --seed 7", 5, {"seed": 7}),
]


@pytest.fixture(autouse=True)
def many_boards(in_a_new_folder, program):
    program("generate 6 --count 8 --seed 1 --output many.txt")


@pytest.mark.parametrize(("line", "first", "keywords"), CALLS, ids=[call[0] for call in CALLS])
def test_a_result_is_the_programs_in_every_form_and_survives_pickling(program, line, first, keywords):
    command = line.split()[0]
    fresh = getattr(chutes, command)(first, quiet=True, **keywords)
    for result in (fresh, pickle.loads(pickle.dumps(fresh)), copy.deepcopy(fresh)):
        assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == json.loads(
            program(f"{line} --format json").stdout
        )
        assert result.to_text() == program(line).stdout
        assert result._repr_html_().startswith('<div class="chutes">')
        assert 0 < len(repr(result).splitlines()) < 20
        if command != "generate":
            printed = io.StringIO(program(f"{line} --format csv").stdout)
            pd.testing.assert_frame_equal(
                result.to_frame(), pd.read_csv(printed, float_precision="round_trip"), check_exact=True
            )


def test_fields_are_attributes_and_lists_of_numbers_are_arrays():
    result = chutes.solve("classic", players=3, distribution=True, detail=True)
    board = result.boards[0]
    assert board.race.win.sum() == pytest.approx(1)
    assert board.race.places.shape == (3, 3)
    assert board.shortest.dtype == np.int64
    assert board.rolls.pmf @ np.arange(len(board.rolls.pmf)) == pytest.approx(board.rolls.mean)
    assert (board.jumps[0].from_, board.jumps[0]["from"], result.settings.max_rolls) == (1, 1, 10**6)
    board.race.win[:] = 0
    assert sum(result.to_dict()["boards"][0]["race"]["win"]) == pytest.approx(1)
    assert "max_rolls" in dir(result.settings)
    with pytest.raises(AttributeError, match="only mean, "):
        _ = board.rolls.meen


def test_a_notebook_gets_the_programs_report_with_its_pictures(program):
    page = program("solve classic --format html").stdout
    body = chutes.solve("classic")._repr_html_().partition("</style>\n")[2].removesuffix("</div>\n")
    assert "<svg" in body
    assert body in page


def test_users_text_stays_text():
    html = chutes.play("classic", names=["<b>", "Bo"], seed=1)._repr_html_()
    assert "&#60;b&#62;" in html
    assert "<b>" not in html


def test_the_table_chooses_the_rows_of_a_frame():
    assert len(chutes.solve("classic", table="jumps").to_frame()) == 19


def test_output_and_figures_are_written_as_the_program_writes_them(program):
    chutes.solve("classic", format="html", output=Path("a.html"), figures="figures")
    assert Path("a.html").read_text() == program("solve classic --format html").stdout
    assert len(list(Path("figures").glob("*.svg"))) >= 2
    chutes.show("classic", format="pdf", output="a.pdf")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(chutes.Error, match=r"many\.txt"):
        chutes.solve("many.txt", output="many.txt")


def test_a_board_is_the_file_that_it_writes():
    board = chutes.Board(30, {3: 22, 27: 1}, miss={5: 2}, again=[9], width=6)
    Path("board.txt").write_text(board.to_text())
    assert chutes.solve(board).boards[0] == chutes.solve("board.txt", strict=True).boards[0]
    assert chutes.solve(board).boards[0] != chutes.solve(chutes.Board(30)).boards[0]
    assert chutes.show("board.txt").to_boards() == [board]
    assert pickle.loads(pickle.dumps(board)) == eval(repr(board), vars(chutes)) == board
    assert ET.fromstring(board.to_svg()).tag.endswith("svg")
    assert "<svg" in board._repr_html_()


def test_boards_pass_from_one_function_to_the_next():
    made = chutes.generate(6, count=8, seed=1)
    expected = chutes.solve("many.txt").boards
    for given in (made, made.boards, made.to_boards(), iter(made.boards)):
        assert chutes.solve(given).boards == expected
    mixed = chutes.solve([made.boards[0], "classic", made.boards[2]])
    assert [board.squares for board in mixed.boards] == [36, 100, 36]
    designed = chutes.design(made.boards[0], target={"rolls.mean": 15}, seed=1)
    assert chutes.solve(designed).boards[0].rolls.mean == designed.boards[0].exact.rolls.mean


def test_a_board_keeps_its_rules_wherever_it_goes():
    rules = {
        "players": 2,
        "enter_on": [1, 6],
        "weights": [1, Fraction(1, 3), 1, 1, 1, 1],
        "overshoot": "stay",
    }
    board = chutes.Board(30, {3: 22}, rules=rules)
    assert board.rules == "--weights 1,1/3,1,1,1,1 --enter-on 1,6 --players 2"
    expected = chutes.solve(chutes.Board(30, {3: 22}), **rules).boards[0]
    Path("game.txt").write_text(board.to_text())
    shown = chutes.show("game.txt")
    copies = [pickle.loads(pickle.dumps(kept)) for kept in (board, shown, shown.boards[0])]
    for given in (board, "game.txt", shown, eval(repr(board), vars(chutes)), [board, board], *copies):
        assert chutes.solve(given).boards[0] == expected
    assert chutes.solve(board, players=3).settings.players == 3
    assert chutes.solve(board, ignore_rules=True).settings.players == 1
    assert chutes.transition_matrix(board).labels[0] == "0 waiting"
    designed = chutes.design(6, sixes="again", miss=[9], target={"turns.mean": 12}, seed=1)
    assert chutes.solve(designed).boards[0].turns == designed.boards[0].exact.turns
    with pytest.raises(chutes.Error, match="but Board has none"):
        chutes.solve([board, chutes.Board(30)])
    for bad in ({"output": "x"}, {"player": 2}, "two players", "--dice 2\n3 17", "--seat 2", 5):
        with pytest.raises(chutes.Error):
            chutes.Board(30, rules=bad)


def test_a_result_pickled_in_format_2_keeps_its_special_squares():
    result = chutes.result.unpickle(2, {}, {}, [(12, [(2, 8)], 4, [(3, 0), (5, 2)])], "")
    assert result.to_boards() == [chutes.Board(12, {2: 8}, miss={5: 2}, again=[3], width=4)]


def test_a_result_pickled_in_format_1_opens():
    result = pickle.loads((Path(__file__).parent / "format-1.pickle").read_bytes())
    assert result.boards[0].to_board() == chutes.generate(3, snakes=1, ladders=1, seed=1).to_boards()[0]
    assert result.to_text().startswith("# Board file format 1")
