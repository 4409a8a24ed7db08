import contextlib
import sqlite3

import pytest

from games import Kit


@pytest.fixture
def change_project():
    """Runs one SQL statement on a project."""

    def change(project, statement):
        with contextlib.closing(sqlite3.connect(project)) as database, database:
            assert database.execute(statement).rowcount > 0

    return change


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    return Kit(tmp_path_factory.mktemp("games"))
