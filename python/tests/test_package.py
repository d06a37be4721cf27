"""What an editor, a plain installation and a class get."""

import inspect
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import nbclient
import nbformat
import pytest
import tomllib
from packaging.requirements import Requirement
from packaging.version import Version

import chutes

ROOT = Path(__file__).parents[2]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", ["solve", "simulate", "compare", "optimize", "duel", "show", "play"])
def test_every_flag_is_a_keyword_with_its_help(program, command):
    flags = re.findall(r"^ +--([a-z-]+)", program(f"{command} --help").stdout, re.MULTILINE)
    function = getattr(chutes, command)
    keywords = list(inspect.signature(function).parameters)[1:]
    assert sorted(keywords) == sorted(flag.replace("-", "_") for flag in flags if flag != "help")
    assert all(f"\n{keyword}" in function.__doc__ for keyword in keywords)


def test_the_stubs_pass_right_calls_and_catch_wrong_ones():
    Path("use.py").write_text(
        "import chutes\n"
        "made = chutes.design(8, target={'rolls.mean': 20}, from_=None, sixes='cancel', budget=1e4)\n"
        "chutes.sample([made, 'classic'], weights=[1, 2.5], quiet=True).rolls\n"
        "chutes.solve('classic', player=2)\n"
        "chutes.solve('classic', sixes='cancl')\n"
    )
    assert re.findall(r"use.py:(\d+): error", python("-m", "mypy", "--strict", "use.py").stdout) == ["4", "5"]


def test_numpy_is_all_that_it_needs():
    ended = python(
        "-c",
        "import sys; sys.modules['pandas'] = sys.modules['scipy'] = None\n"
        "import chutes; result = chutes.solve('classic'); print(result); result.to_frame()",
    )
    assert "39.2251" in ended.stdout
    assert "to_frame needs pandas" in ended.stderr


def test_the_version_is_the_programs(program):
    assert program("--version").stdout == f"chutes {chutes.__version__}\n"


def test_pip_can_pick_no_build_tool_of_a_later_series_than_is_tested():
    for text in tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]:
        tool = Requirement(text)
        tested = Version(metadata.version(tool.name))
        assert tested in tool.specifier
        assert f"{tested.major}.{tested.minor + 1}" not in tool.specifier


def test_the_build_uses_no_deprecated_setting(monkeypatch):
    folder = Path.cwd()
    monkeypatch.chdir(ROOT)
    hook = "prepare_metadata_for_build_wheel"
    ended = python("-c", f"from scikit_build_core import build; build.{hook}({str(folder)!r})")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert "deprecated" not in ended.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/own-games.md", "docs/python.md"])
def test_the_manuals_python_runs(page):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    ended = python("-W", "error", "-c", "\n".join(blocks))
    assert blocks
    assert (ended.returncode, ended.stderr) == (0, "")


def test_the_notebook_runs():
    notebook = nbformat.read(ROOT / "docs/monte-carlo.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = {kind for output in outputs for kind in output.get("data", {})}
    assert {"text/html", "image/png"} <= kinds


def test_progress_in_a_notebook_is_one_line_that_goes_away():
    code = """import chutes, signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.alarm(2)
try:
    chutes.simulate("classic", games=1e15)
except KeyboardInterrupt:
    pass"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    nbclient.NotebookClient(notebook, timeout=300).execute()
    assert [output.get("data") for output in notebook.cells[0].outputs] == [{"text/plain": ""}]
