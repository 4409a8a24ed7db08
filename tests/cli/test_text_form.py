"""`new`, `example`, `dump` and `load`, and working with git as docs/git.md describes."""

import os
import random
import re
import sqlite3
import subprocess

import pytest


@pytest.mark.parametrize("command", ["new", "example"])
def test_dump_and_load_give_the_same_bytes(firkin, tmp_path, command):
    firkin(command, "-o", "a.firkin")
    firkin("dump", "a.firkin", "-o", "text")
    firkin("load", "text", "-o", "b.firkin")
    (tmp_path / "all.txt").write_text(firkin("dump", "a.firkin", "-o", "-").stdout, encoding="utf-8")
    firkin("load", "all.txt", "-o", "c.firkin")
    assert len({(tmp_path / f"{name}.firkin").read_bytes() for name in "abc"}) == 1


def test_a_mistake_names_file_and_line_and_writes_nothing(firkin, new_project, tmp_path):
    firkin("dump", new_project, "-o", "text")
    level = tmp_path / "text/level-1.txt"
    level.write_text(level.read_text().replace("height=", "hieght="))
    assert firkin("load", "text", "-o", "b.firkin", status=1).stderr.startswith("text/level-1.txt:4: ")
    assert not (tmp_path / "b.firkin").exists()


class Repository:
    """A project kept as text, whose file each person edits through SQL."""

    def __init__(self, firkin, folder):
        self.firkin, self.folder = firkin, folder
        firkin("new", "-o", "game.firkin")
        firkin("dump", "game.firkin", "-o", "text")
        self.git("init", "--initial-branch=main")
        self.git("add", "text")
        self.git("commit", "-m", "Start")

    def git(self, *arguments, status=0):
        env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1",
               "PATH": f"{self.firkin.path.parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments],
                                cwd=self.folder, env=env, capture_output=True, encoding="utf-8")
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout

    def sql(self, script):
        database = sqlite3.connect(self.folder / "game.firkin")
        with database:
            rows = [database.execute(statement).fetchall() for statement in script.split(";")]
        database.close()
        return rows[-1]

    def work_on_branch(self, branch, script):
        self.git("switch", "--create", branch, "main")
        self.load()
        self.sql(script)
        self.firkin("dump", "game.firkin", "-o", "text")
        self.git("commit", "--all", "-m", branch)

    def load(self, status=0):
        return self.firkin("load", "text", "-o", "game.firkin", status=status).stderr


@pytest.fixture
def repository(firkin, tmp_path):
    return Repository(firkin, tmp_path)


def paint(rows, tile):
    return f"UPDATE layer_grid SET cells = json_set (cells, '$[5]', {tile}) WHERE y IN ({','.join(map(str, rows))})"


def place(x):
    return (f"DELETE FROM placement WHERE id = 900; CREATE TEMP TABLE new AS SELECT * FROM placement LIMIT 1;"
            f"UPDATE new SET id = 900, position = 900, x = {x}; INSERT INTO placement SELECT * FROM new")


SHUFFLED = random.Random(1).sample(range(20), 20)


@pytest.mark.parametrize("ours, theirs", [([7], [8]), (range(0, 20, 2), range(1, 20, 2)),
                                          (SHUFFLED[:10], SHUFFLED[10:])], ids=["adjacent", "alternate", "random"])
def test_edits_to_different_rows_merge(repository, ours, theirs):
    repository.work_on_branch("ours", paint(ours, 3))
    repository.work_on_branch("theirs", paint(theirs, 4))
    repository.git("merge", "--no-edit", "ours")
    repository.load()
    column = dict(repository.sql("SELECT y, tile FROM cell WHERE x = 5"))
    assert [column[y] for y in [*ours, *theirs]] == [3] * len(ours) + [4] * len(theirs)


def test_two_new_objects_are_both_kept_by_following_the_messages(repository, tmp_path):
    repository.work_on_branch("ours", place(111))
    repository.work_on_branch("theirs", place(222))
    repository.git("merge", "--no-edit", "ours", status=1)
    assert re.match(r"text/level-1.txt:\d+: a merge conflict starts here. Keep one side or both", repository.load(1))

    level = tmp_path / "text/level-1.txt"
    level.write_text(re.sub(r"(?m)^[<=>]{7}.*\n", "", level.read_text()))
    assert re.search(r"already one of that number, at text/level-1.txt:\d+. Remove the number", repository.load(1))

    level.write_text(level.read_text().replace("placement 900 ", "placement ", 1))
    repository.load()
    assert repository.sql("SELECT id, x FROM placement WHERE id >= 900") == [(900, 111), (901, 222)]


def test_the_documented_set_up_diffs_a_project(repository, tmp_path, source_dir):
    page = (source_dir / "docs/git.md").read_text(encoding="utf-8")
    (tmp_path / ".gitattributes").write_text(re.search(r"echo '(.*)' >> .gitattributes", page)[1] + "\n")
    repository.git("config", *re.search(r"git config (diff\S+) '(.*)'", page).groups())
    repository.git("add", "game.firkin")
    repository.sql("UPDATE level SET name = 'Cave'")
    changed = [line for line in repository.git("diff", "game.firkin").splitlines() if re.match("[-+] ", line)]
    assert changed == ['-  name="Level 1"', '+  name="Cave"']


def test_the_documented_example_loads_and_answers_the_documented_queries(project_from_text, source_dir):
    page = (source_dir / "docs/project-format.md").read_text(encoding="utf-8")
    database = sqlite3.connect(project_from_text(re.search(r"```\n(firkin 2\n.*?)```", page, re.DOTALL)[1]))
    queries = re.search(r"```sql\n(.*?);\n```", page, re.DOTALL)[1].split(";")
    assert [database.execute(query).fetchall() for query in queries] == [[], [("Cave", "spark", 1)]]
    database.close()


def test_a_new_project_names_its_machine(firkin):
    firkin("new", "-o", "st.firkin", "--target", "st", "--memory", "512K", "--single-sided")
    words = firkin("dump", "st.firkin", "-o", "-").stdout.split()
    assert {"target=st", "memory=512k", "single_sided=yes"} <= set(words)
    assert "512k" in firkin("new", "-o", "other.firkin", "--memory", "640k", status=2).stderr
