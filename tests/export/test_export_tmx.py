"""Tiled maps: Tiled draws them as Firkin does, and they import again as they were."""

import os
import re
import subprocess

import numpy
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import scenes


def drawn_by_tiled(tmx):
    picture = tmx.with_suffix(".png")
    subprocess.run(["tmxrasterizer", tmx, picture], check=True, capture_output=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    pixels = numpy.array(Image.open(picture).convert("RGBA"))
    assert (pixels[..., 3] == 255).all()
    return pixels[..., :3]


def records(firkin, project):
    """The text form's records, without the sheets and sources, which say only where art came from."""
    text = re.sub(r"\s+(sheet(_column|_row)?=\d+|sources=\[[^]]*\])", "", firkin("dump", project, "-o", "-").stdout)
    return [" ".join(record.split()) for record in re.split(r"\n(?=\w)", text) if not record.startswith("sheet ")]


@pytest.mark.parametrize("n_colours", [16, 256])
def test_tiled_draws_what_firkin_renders(firkin, rich, tmp_path, n_colours):
    project = rich(n_colours)
    firkin("export", project, "-o", "out/cave.tmx")
    tmx = tmp_path / "out/cave.tmx"
    assert_array_equal(drawn_by_tiled(tmx), scenes.rendered(firkin, project)[1])
    tmx.write_text(re.sub(r'(name="Objects \d+") visible="0"', r"\1", tmx.read_text()))
    assert_array_equal(drawn_by_tiled(tmx), scenes.rendered(firkin, project, "--objects")[1])


def test_each_level_of_the_example_gets_a_map(firkin, example_project, tmp_path):
    firkin("export", example_project, "-o", "out/game.tmx")
    maps = sorted((tmp_path / "out").glob("*.tmx"))
    assert len(maps) == sum(record.startswith("level ") for record in records(firkin, example_project)) > 1
    for tmx in maps:
        expected = scenes.rendered(firkin, example_project, "--level", tmx.stem[len("game-"):] or 1)[1]
        assert_array_equal(drawn_by_tiled(tmx), expected)


def test_the_maps_of_the_example_import_into_one_project_again(firkin, fox_levels, tmp_path):
    firkin("export", fox_levels, "-o", "game.tmx")
    assert firkin("import", "game.tmx", "-o", "back.firkin").stderr == ""
    for tmx in sorted(tmp_path.glob("game-*.tmx")):
        assert firkin("import", tmx, "--into", "back.firkin").stderr == ""

    def contents(project):
        """Tiles and objects are numbered afresh, so what refers to tiles is compared as it is packed."""
        firkin("export", project, "-t", "amiga", "-o", "game.fpk")
        kinds_with_tile_ids = ("tile", "layer", "terrain")
        return (tmp_path / "game.fpk").read_bytes(), [
            kind if (kind := record.split()[0]) in kinds_with_tile_ids else re.sub(r"^placement \d+", "", record)
            for record in records(firkin, project)]

    assert contents("back.firkin") == contents(fox_levels)


def test_levels_that_shared_a_palette_share_it_again(firkin, new_project):
    firkin("export", new_project, "-o", "map.tmx")
    firkin("import", "map.tmx", "--into", new_project)
    kinds = [record.split()[0] for record in records(firkin, new_project)]
    assert (kinds.count("level"), kinds.count("palette")) == (2, 1)


def with_odd_corners(text):
    terrain = 'terrain 1 name="T" match=mixed terrains=["a" "b"]\ntiles tile=2 points=[1 0 2 0 1 1 0 2]\n'
    text = text.replace("profile 1", terrain + "profile 1").replace("role=guide", "role=guide locked=yes")
    text = text.replace('"Bumps"', '"<Bumps> & \\"Höhle\\"\\n" hidden=yes')
    text = text.replace("start_x=40", "start_x=40 ntsc=yes planes=5")
    return text.replace("touch=enemy", "touch=enemy casts_shadow=yes plotter=ice") + """
        placement 5 type=1 x=-3 y=7 mirrored=yes plotter=white
          settings name="to" value=-4 value_y=12
          settings name="key" value=2
        placement 6 type=2 x=9 y=9 motion=emitter
          settings name="weather" value=2
        """


def with_awkward_parameters(text):
    """As properties, each would be taken for something else, or for nothing."""
    names = ["Priority", "touch", "casts shadow", "firkin.object.x"]
    return (text + 'object_type 3 name="odd"\n' + "".join(f'parameters name="{name}"\n' for name in names)
            + 'parameters name="loot" kind=choice value=1 choices=["" "key" "key"]\n'
            + "".join(f'placement {i} type=3\nsettings name="{name}" value={value}\n' for i, (name, value)
                      in enumerate([*zip(names, range(20, 24)), ("loot", 0), ("loot", 1)], 5)))


@pytest.mark.parametrize("text", [scenes.rich(), scenes.rich(256), with_awkward_parameters(scenes.rich()),
                                  with_odd_corners(scenes.rich()), scenes.with_effects(scenes.rich())],
                         ids=["16 colours", "256 colours", "awkward parameters", "odd corners", "effects"])
@pytest.mark.parametrize("saved_by_tiled", [False, True])
def test_a_map_imports_again_without_loss(firkin, project_from_text, tmp_path, text, saved_by_tiled):
    project = project_from_text(text)
    firkin("export", project, "-o", "my map.tmx")
    if saved_by_tiled:
        env = {"PATH": os.environ["PATH"], "HOME": tmp_path, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(["tiled", "--export-map", "tmx", "my map.tmx", "my map.tmx"], cwd=tmp_path, check=True,
                       capture_output=True, env=env)
    assert firkin("import", "my map.tmx", "-o", "back.firkin").stderr == ""

    def contents(path):
        """Tiled sorts an object's properties, whose order means nothing."""
        found = records(firkin, path)
        return [sorted(re.split(r" (?=settings|path )", record)) for record in found] if saved_by_tiled else found

    assert contents("back.firkin") == contents(project)


def test_tiled_gets_the_factors_of_layers_that_scroll_by_them(firkin, project_from_text, tmp_path):
    firkin("export", project_from_text(scenes.with_effects(scenes.rich())), "-o", "map.tmx")
    assert re.findall(r'parallax[xy]="(.*?)"', (tmp_path / "map.tmx").read_text()) == ["0.29", "0"]


def test_a_sheet_with_every_colour_and_clear_pixels_keeps_its_look(firkin, project_from_text, tmp_path):
    text = "firkin 1\nproject\n" + scenes.palette(256) + "tile 1\n" + scenes.picture(numpy.arange(256).reshape(16, 16))
    text += "tile 2\n" + scenes.picture(scenes.noise(1, 16, 16, range(256), holes=True))
    text += "level 1 width=2 height=1 palette=1 backdrop=9\nlayer 1\n" + scenes.grid([[1, 2]])
    project = project_from_text(text)
    firkin("export", project, "-o", "full.tmx")
    firkin("import", "full.tmx", "-o", "back.firkin")
    indices, colours = scenes.rendered(firkin, project)
    assert_array_equal(drawn_by_tiled(tmp_path / "full.tmx"), colours)
    assert_array_equal(scenes.rendered(firkin, "back.firkin")[0], indices)


def test_game_art_comes_back_also_after_tiled_has_saved_the_map(firkin, project_from_text, tmp_path):
    listed = "listed_only=yes\ngame_types type=2\ngame_sprites sprite=1\n"
    listed += 'game_tiles tile=3 name="open door" flips=xd over=1 priority=9\ngame_tiles tile=2\n'
    project = project_from_text(scenes.rich().replace("start_y=48", "start_y=48 " + listed))
    firkin("export", project, "-o", "cave.tmx")
    subprocess.run(["tiled", "--export-map", "tmx", tmp_path / "cave.tmx", tmp_path / "saved.tmx"], check=True,
                   capture_output=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)})
    assert firkin("import", "saved.tmx", "-o", "back.firkin").stderr == ""
    level, again = ([r for r in records(firkin, name) if r.startswith("level ")] for name in (project, "back.firkin"))
    assert again == level and "game_tiles tile=3" in level[0]

    saved = tmp_path / "saved.tmx"
    saved.write_text(saved.read_text().replace('"firkin.tile.key" value="3"', '"other" value="3"'))
    assert "game_tiles.0.tile" in firkin("import", "saved.tmx", "-o", "back.firkin").stderr
    assert re.findall(r"game_tiles.*", firkin("dump", "back.firkin", "-o", "-").stdout) == ["game_tiles tile=2"]


def test_types_keep_their_shots_and_explosions(firkin, project_from_text):
    types = 'object_type 7 name="gun" hit_points=3 shot=9 explosion=8\n'
    types += 'object_type 8 name="blast"\nobject_type 9 name="dart"\n'
    project = project_from_text(scenes.rich().replace("level 1 ", f"{types}level 1 ", 1))
    firkin("export", project, "-o", "cave.tmx")
    assert firkin("import", "cave.tmx", "-o", "back.firkin").stderr == ""
    text = " ".join(firkin("dump", "back.firkin", "-o", "-").stdout.split())
    ids = {name: number for number, name in re.findall(r'object_type (\d+) name="(\w+)"', text)}
    assert f'name="gun" hit_points=3 shot={ids["dart"]} explosion={ids["blast"]}' in text

    firkin("export", "back.firkin", "--format", "raw", "-o", "raw")
    traits, = (firkin.folder / "raw").glob("*.traits")
    words = numpy.frombuffer(traits.read_bytes(), ">i2").reshape(-1, 8).tolist()
    assert words[int(ids["gun"]) - 1] == [3, 10, 1, int(ids["dart"]) - 1, 0, 0, int(ids["blast"]) - 1, 0]
    assert words[int(ids["dart"]) - 1] == [0, 10, 1, -1, 0, 0, -1, 0]
