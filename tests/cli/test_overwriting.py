"""What a command may write over, and how a replaced project comes back."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pytest
from PIL import Image

TILE_SET = '<tileset name="t" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>'
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="t.tsx"/><layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>
"""


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def draw(path, seed=1):
    pixels = numpy.random.RandomState(seed).randint(0, 2, (16, 32, 1)) * [200, 100, seed]
    Image.fromarray(pixels.astype("u1")).save(path)


def n_levels(firkin, project):
    return len(json.loads(firkin("info", project, "--json").stdout)["levels"])


@pytest.fixture(scope="module")
def workshop_original(session_firkin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    draw(folder / "t.png")
    draw(folder / "bar.png", 2)
    (folder / "t.tsx").write_text(TILE_SET)
    (folder / "m.tmx").write_text(MAP)
    (folder / "tour.txt").write_text("wait 1\nshot first\n")
    for command in ["new -o game.firkin", "example -o other.firkin", "dump other.firkin -o text",
                    "import m.tmx --into game.firkin", "import bar.png --as panel --into game.firkin"]:
        session_firkin(*command.split(), cwd=folder)
    return folder


@pytest.fixture
def workshop(workshop_original, tmp_path):
    """game.firkin has a second level from m.tmx, and a panel from bar.png. It has since moved, as in a fresh clone."""
    return shutil.copytree(workshop_original, tmp_path, dirs_exist_ok=True)


def assert_refused_until_forced(firkin, folder, command, victim, reason):
    before = contents(folder)
    said = firkin(*command.split(), status=1).stderr
    assert f"{victim}: this would overwrite {reason}" in said and "--force" in said
    assert contents(folder) == before
    firkin(*command.split(), "--force")
    assert (folder / victim).read_bytes() != before[Path(victim)]


@pytest.mark.parametrize("command, victim, reason", [
    ("new -o game.firkin", "game.firkin", "a different project"),
    ("example -o game.firkin", "game.firkin", "a different project"),
    ("new -o tour.txt", "tour.txt", "a file that is not a project"),
    ("example -o fresh.firkin --replay tour.txt", "tour.txt", "a file that Firkin did not write"),
    ("export game.firkin --format pack -o other.firkin", "other.firkin", "a project"),
    ("export game.firkin --format pack -o game.firkin", "game.firkin", "the project itself"),
    ("export game.firkin -o a.fpk --depfile other.firkin", "other.firkin", "a project"),
    ("export game.firkin -o a.fpk --depfile tour.txt", "tour.txt", "a file that Firkin did not write"),
    ("export game.firkin --format exe -o tour.txt --replay tour.txt", "tour.txt", "a file that the output is made"),
    ("export game.firkin -o m.tmx", "m.tmx", "a file that the project is made from"),
    ("export game.firkin --format pack -o t.tsx", "t.tsx", "a file that the project is made from"),
    ("export other.firkin -o m.tmx", "m.tmx", "a file that Firkin did not write"),
    ("render game.firkin -o t.png", "t.png", "a file that the project is made from"),
    ("render game.firkin -o bar.png", "bar.png", "a file that the project is made from"),
    ("render game.firkin -o text/project.txt", "text/project.txt", "a project"),
    ("import m.tmx -o m.tmx", "m.tmx", "a file that the project is made from"),
    ("import m.tmx -o t.tsx", "t.tsx", "a file that the project is made from"),
    ("load text -o text/tiles.txt", "text/tiles.txt", "a file that the output is made from"),
])
def test_a_named_output_spares_other_work(firkin, workshop, command, victim, reason):
    assert_refused_until_forced(firkin, workshop, command, victim, reason)


@pytest.mark.parametrize("command, victim", [
    ("export game.firkin -o out/game.tmx", "game-m.tmx"),
    ("export game.firkin -o out/game.tmx", "game.panel.png"),
    ("export game.firkin -o out/game.tmx", "game-art-1/t.png"),
    ("export game.firkin -o out/game.fpk", "game.fpk.h"),
    ("export game.firkin --format raw -o out", "m.map"),
    ("export game.firkin --format raw -o out", "symbols.i"),
    ("export game.firkin --preset ace -o out", "m.plt"),
    ("preview game.firkin --replay tour.txt -o out", "first.png"),
    ("dump game.firkin -o out", "tiles.txt"),
    ("dump game.firkin -o out", "project.txt"),
])
def test_a_side_file_spares_one_of_the_user_s(firkin, workshop, command, victim):
    path = workshop / "out" / victim
    path.parent.mkdir(parents=True)
    draw(path) if path.suffix == ".png" else path.write_text(MAP)
    assert_refused_until_forced(firkin, workshop, command, f"out/{victim}", "a file that Firkin did not write")


def test_an_export_is_the_user_s_once_another_program_has_saved_it(firkin, workshop):
    firkin("export", "game.firkin", "-o", "out.tmx")
    side_map, picture = workshop / "out-m.tmx", workshop / "out-art-1/t.png"
    side_map.write_text(side_map.read_text().replace(' orientation=', ' tiledversion="1.8.2" orientation=', 1))
    Image.open(picture).transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(picture)
    said = firkin("export", "game.firkin", "-o", "out.tmx", status=1).stderr
    assert sorted(line.split(":")[0] for line in said.splitlines()[:-1]) == ["out-art-1/t.png", "out-m.tmx"]


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_source_is_known_under_another_name(firkin, workshop, link):
    link(workshop / "alias.png", workshop / "t.png")
    assert "is made from" in firkin("render", "game.firkin", "-o", "alias.png", status=1).stderr


def test_notes_with_a_colon_are_no_depfile(firkin, workshop):
    (workshop / "notes").write_text("Tomorrow: draw more rocks.\n")
    assert "did not write" in firkin("export", "game.firkin", "-o", "a.fpk", "--depfile", "notes", status=1).stderr


def test_a_picture_too_large_to_read_is_rendered_again(firkin, workshop):
    with (workshop / "vast.png").open("wb") as file:
        file.truncate(300 << 20)
    firkin("render", "game.firkin", "-o", "vast.png")
    assert Image.open(workshop / "vast.png").width == 1024


def test_two_outputs_cannot_share_a_name(firkin, workshop):
    said = firkin("export", "game.firkin", "-o", "a.fpk", "--depfile", "a.fpk.h", "--force", status=1).stderr
    assert "a.fpk.h: two of the outputs" in said and not (workshop / "a.fpk").exists()


def test_a_dump_removes_only_what_an_earlier_dump_wrote(firkin, workshop):
    (workshop / "text/level-99.txt").write_text("Parked for later.\n")
    firkin("dump", "game.firkin", "-o", "text")
    firkin("dump", "game.firkin", "-o", "fresh")
    assert contents(workshop / "text") == {**contents(workshop / "fresh"), Path("level-99.txt"): b"Parked for later.\n"}

    (workshop / "fresh/project.txt").write_text('Ideas\ninclude "level-7.txt"\n')
    (workshop / "fresh/level-7.txt").write_text("A cave.\n")
    firkin("dump", "game.firkin", "-o", "fresh", "--force")
    assert (workshop / "fresh/level-7.txt").exists()


BUILD = ["import m.tmx -o made.firkin", "import bar.png --as panel --into made.firkin",
         "import m.tmx --into made.firkin", "dump made.firkin -o out/text", "load out/text -o loaded.firkin",
         "reload loaded.firkin", "export loaded.firkin -o out/a.tmx", "render loaded.firkin -o out/a.png",
         "export game.firkin -o out/a.fpk --depfile out/a.d", "export game.firkin --format exe -o out/a",
         "export game.firkin --format raw -l 1 -o out/raw", "export game.firkin --preset ace -l 2 -o out/raw",
         "preview game.firkin -l 2 --replay tour.txt -o out", "new -o new.firkin",
         "example -o e.firkin --replay e.replay"]


def test_a_build_runs_again_in_a_fresh_clone_after_a_change(firkin, workshop, tmp_path_factory):
    for command in BUILD:
        firkin(*command.split())
    clone = shutil.copytree(workshop, tmp_path_factory.mktemp("clone") / "game")
    for name in "t.png", "bar.png":
        Image.open(clone / name).transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(clone / name)
    (clone / "m.tmx").write_text(MAP.replace("1,2", "2,1"))
    (clone / "out/a.d").write_text("out/a.fpk out/a.d: game.firkin\n")
    (clone / "out/a.fpk.h").write_text((clone / "out/a.fpk.h").read_text() + "#define MORE 1\n", newline="\r\n")
    for command in ["reload game.firkin", *BUILD]:
        firkin(*command.split(), cwd=clone, env={"XDG_STATE_HOME": str(clone / "state")})

    old, new = contents(workshop / "out"), contents(clone / "out")
    changed = {str(name) for name in old if old[name] != new[name]}
    assert changed >= {"a.tmx", "a-art-1/t.png", "a.panel.png", "a.png", "first.png", "raw/m.bm", "text/tiles.txt"}


def test_a_map_is_spared_by_a_project_of_version_1_which_lists_no_sources(firkin, tmp_path, source_dir):
    old = next((source_dir / "tests/fixtures/version-1").glob("*.firkin"))
    shutil.copy(old, tmp_path / "old.firkin")
    (tmp_path / "m.tmx").write_text(MAP)
    assert "Firkin did not write" in firkin("export", "old.firkin", "-o", "m.tmx", status=1).stderr


@pytest.mark.parametrize("command", [
    "import m.tmx -o game.firkin", "load text -o game.firkin", "new -o game.firkin --force",
    "import m.tmx --into game.firkin", "render other.firkin -o game.firkin --force",
])
def test_a_replaced_project_comes_back(firkin, workshop, command):
    project = workshop / "game.firkin"
    old = project.read_bytes()
    assert "no earlier version" in firkin("restore", project, status=1).stderr
    firkin(*command.split())
    new = project.read_bytes()
    firkin("restore", "game.firkin")
    assert project.read_bytes() == old != new
    firkin("restore", "game.firkin")
    assert project.read_bytes() == new


def test_an_earlier_version_keeps_its_links_in_another_folder(firkin, workshop):
    firkin("load", "text", "-o", "game.firkin")
    firkin("restore", "game.firkin", "-o", "rescued/game.firkin")
    text = firkin("dump", "rescued/game.firkin", "-o", "-").stdout
    assert '"../t.png"' in text and '"../m.tmx"' in text
    assert "a different project" in firkin("restore", "game.firkin", "-o", "other.firkin", status=1).stderr


def test_text_that_was_edited_and_never_loaded_comes_back(firkin, workshop):
    level = workshop / "text/level-1.txt"
    level.write_text(level.read_text().replace('name="', 'name="Edited ', 1))
    firkin("dump", "other.firkin", "-o", "text")
    assert "Edited" not in level.read_text()
    firkin("restore", "text", status=2)
    firkin("restore", "text", "-o", "edited.firkin")
    assert "Edited" in firkin("info", "edited.firkin").stdout


def test_edited_text_that_does_not_load_stays(firkin, workshop):
    level = workshop / "text/level-1.txt"
    level.write_text(level.read_text() + "a slip of the hand\n")
    before = contents(workshop / "text")
    said = firkin("dump", "game.firkin", "-o", "text", status=1).stderr
    assert "level-1.txt:" in said and "--force" in said and contents(workshop / "text") == before
    firkin("dump", "game.firkin", "-o", "text", "--force")
    level.unlink()
    firkin("dump", "game.firkin", "-o", "text")
    assert "slip" not in level.read_text()


def test_a_build_of_many_steps_does_not_push_out_the_project_that_it_replaced(firkin, workshop):
    finished = (workshop / "game.firkin").read_bytes()
    firkin("import", "m.tmx", "-o", "game.firkin")
    for _ in range(21):
        firkin("import", "m.tmx", "--into", "game.firkin")
    assert len(firkin("restore", "game.firkin", "--list").stdout.splitlines()) == 21
    firkin("restore", "game.firkin", "--back", 21)
    assert (workshop / "game.firkin").read_bytes() == finished


def test_a_path_through_a_linked_folder_leads_where_the_shell_goes(firkin, tmp_path):
    (tmp_path / "disk/build").mkdir(parents=True)
    (tmp_path / "build").symlink_to("disk/build")
    (tmp_path / "a.png").write_text("A drawing.")
    firkin("new", "-o", "build/../p.firkin")
    firkin("render", "build/../../build/../p.firkin", "-o", "build/../a.png")
    assert (tmp_path / "a.png").read_text() == "A drawing."
    assert {path.name for path in (tmp_path / "disk").iterdir()} == {"build", "p.firkin", "a.png"}


def test_twenty_versions_are_kept_and_repeats_count_once(firkin, tmp_path):
    def load(name):
        (tmp_path / "p.txt").write_text(f'firkin 2\nproject name="version {name}"\n')
        firkin("load", "p.txt", "-o", "p.firkin")

    for name in [*range(22), 20, 21, 21, 20]:
        load(name)
    assert len(firkin("restore", "p.firkin", "--list").stdout.splitlines()) == 20
    firkin("restore", "p.firkin", "--back", 21, status=2)
    firkin("restore", "p.firkin", "--back", 20)
    assert '"version 2"' in firkin("dump", "p.firkin", "-o", "-").stdout


def test_the_oldest_versions_give_way_to_the_bound_on_size(firkin, workshop):
    env = {"XDG_STATE_HOME": str(workshop / "state")}
    firkin("import", "m.tmx", "-o", "other.firkin", env=env)
    [first] = workshop.glob("state/firkin/replaced/*.firkin")
    with first.open("r+b") as file:
        file.truncate(512 << 20)
    firkin("import", "m.tmx", "-o", "game.firkin", env=env)
    assert not first.exists() and len(list(first.parent.iterdir())) == 2


def test_without_a_home_the_old_project_is_kept_beside_the_new(firkin, workshop):
    old = (workshop / "game.firkin").read_bytes()
    said = firkin("load", "text", "-o", "game.firkin", env={"XDG_STATE_HOME": "/dev/null/state"}).stderr
    assert "kept as game.firkin~" in said and (workshop / "game.firkin~").read_bytes() == old


def test_commands_on_one_project_take_turns(firkin, workshop):
    (workshop / "link.firkin").symlink_to("game.firkin")
    commands = [f"import m.tmx --into {name}.firkin" for name in ["game", "link"] * 3]
    commands += [f"export game.firkin -o a.fpk --save-preset preset-{n}" for n in range(3)]
    with ThreadPoolExecutor(len(commands)) as pool:
        list(pool.map(lambda command: firkin(*command.split()), commands))
    assert n_levels(firkin, "game.firkin") == 8
    assert firkin("dump", "game.firkin", "-o", "-").stdout.count('"preset-') == 3


@pytest.mark.parametrize("way, folder", [("far/link.firkin", "."), ("far/door/p.firkin", "."), ("p.firkin", "far/door"),
                                         ("../projects/p.firkin", "far/door"), ("far/door/up.firkin", ".")])
def test_a_project_keeps_its_art_through_a_symbolic_link(firkin, tmp_path, way, folder):
    for name in "game/art", "game/projects", "far":
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "far/door").symlink_to("../game/projects")
    (tmp_path / "far/link.firkin").symlink_to("door/p.firkin")
    (tmp_path / "game/projects/up.firkin").symlink_to("../projects/p.firkin")
    (tmp_path / "game/projects/shared").symlink_to("../../far")
    draw(tmp_path / "game/art/t.png")
    draw(tmp_path / "far/u.png", 2)
    firkin("import", "game/art/t.png", "--as", "tiles", "-o", "game/projects/p.firkin")

    there = {"cwd": tmp_path / folder, "env": {"PWD": str(tmp_path / folder)}}
    firkin("import", tmp_path / "far/door/shared/u.png", "--as", "tiles", "--into", way, **there)
    assert firkin("reload", way, **there).stderr == ""
    text = firkin("dump", "game/projects/p.firkin", "-o", "-").stdout
    assert '"../art/t.png"' in text and '"shared/u.png"' in text
    assert (tmp_path / "far/link.firkin").is_symlink()
