import json

import pytest

from builder.cli import run
from builder.export import sample_matches


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def builder(capsys):
    def call(*arguments, status=0):
        assert run([str(each) for each in arguments]) == status
        return capsys.readouterr()

    return call


@pytest.fixture
def json_of(builder, capsys):
    def call(line):
        capsys.readouterr()
        return json.loads(builder(*line.split(), "--json").out)

    return call


@pytest.fixture
def fixed_playing_time(monkeypatch):
    monkeypatch.setattr(sample_matches, "playing_time", lambda design: 23)
