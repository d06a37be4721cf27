"""The tests run on an installed package, with the program on the PATH."""

import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    return lambda arguments: subprocess.run(
        ["chutes", *arguments.split()], capture_output=True, text=True, check=False
    )
