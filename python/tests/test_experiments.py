"""chutes.run."""

import json
import pickle

import pytest

import chutes

STUDY = "command = simulate\nboards = classic\ngames = 1e3\nseed = 1\n[sweep]\nfaces = 4..6\n"


def test_an_experiment_gives_what_it_writes(tmp_path):
    (tmp_path / "study.ini").write_text(STUDY)
    for games in (500, 700):  # the folder is free again while the first result lives
        result = chutes.run(tmp_path / "study.ini", games=games, out_dir=tmp_path / "out")
        assert result.to_dict() == json.loads((tmp_path / "out/results.json").read_text())
        assert [run.boards[0].games for run in result.runs] == [games] * 3
    assert list(pickle.loads(pickle.dumps(result)).to_frame()["faces"]) == [4, 5, 6]
    assert "3 runs over faces" in result._repr_html_()


def test_an_error_names_its_line_and_a_warning_is_given(tmp_path):
    (tmp_path / "study.ini").write_text(STUDY)
    with pytest.warns(chutes.ChutesWarning, match="cut at the cap"):
        chutes.run(tmp_path / "study.ini", max_rolls=20, out_dir=tmp_path / "out")
    (tmp_path / "study.ini").write_text(STUDY.replace("1e3", "many"))
    with pytest.raises(chutes.Error) as raised:
        chutes.run(tmp_path / "study.ini", out_dir=tmp_path / "out")
    assert raised.value.line == 3
