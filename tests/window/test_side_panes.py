"""Levels, Layers and Properties."""

import time

from starter import SKY


def names(editor, kind):
    return [record.name for record in editor.records(kind)]


def rename(editor, name):
    editor.wait_for_dialog()
    editor.fill("Name", name)


def test_levels_are_added_copied_renamed_reordered_and_deleted(editor):
    editor.click("New Level")
    editor.wait_for_dialog()
    editor.fill("Name", "Cave <b>& pool", then=None)
    editor.fill("Width", 30)
    editor.wait_for_no_dialog()
    cave = editor.records("level")[1]
    assert (cave.name, cave.width, editor.state.level) == ("Cave <b>& pool", 30, cave.id)

    editor.menu("Level", "Add the Blocking Ring")
    assert [cell != SKY for cell in editor.cells()[5]] == [True] * 2 + [False] * 26 + [True] * 2

    editor.click("Duplicate Level")
    editor.key("shift+F2")
    rename(editor, "Level 1")
    editor.find_text("Another level is called")  # refused, and the dialog stays
    editor.fill("Name", "Pit")
    editor.wait_for_no_dialog()
    editor.click("Move Level Up")
    assert names(editor, "level") == ["Level 1", "Pit", "Cave <b>& pool"]

    editor.click(editor.find("Level 1", within="Levels"))
    assert editor.state.level == 1
    editor.click("Delete Level")
    assert editor.record("level", editor.state.level).name == "Pit"
    editor.key("ctrl+z")
    assert editor.state.level == 1
    editor.open_level("Cave <b>& pool")
    assert editor.state.level == cave.id
    editor.key("ctrl+Page_Up")  # which the focused list has a use for too
    assert editor.record("level", editor.state.level).name == "Pit"


def test_resizing_keeps_the_contents_at_the_anchor(editor):
    before = editor.cells()
    editor.click("Size")
    editor.wait_for_dialog()
    editor.click("Bottom right")
    editor.fill("Width", 70, then=None)
    editor.fill("Height", 18)
    editor.wait_for_no_dialog()
    assert editor.cells() == [[SKY] * 6 + row for row in before[2:]]


def test_layers_are_added_ordered_switched_and_given_roles(editor):
    editor.click("New Layer")
    editor.key("F2")
    rename(editor, "Leaves")
    editor.wait_for_no_dialog()
    editor.choose("Layer role", "Foreground")
    editor.fill("Covers below", 9)
    editor.click("Hide Leaves")
    editor.click("Lock Ground")
    ground, leaves = editor.records("layer")
    assert (leaves.name, leaves.role, leaves.priority, leaves.hidden) == ("Leaves", "foreground", 9, True)
    assert (ground.locked, editor.state.layer) == (True, leaves.id)

    editor.click("Lower Layer")
    editor.click("Duplicate Layer")
    assert names(editor, "layer")[0::2] == ["Leaves", "Ground"]
    editor.click("Delete Layer")
    editor.click(editor.find("Leaves", within="Layers"))
    assert editor.state.layer == leaves.id
    editor.move(editor.cell(5, 12))
    editor.click(editor.cell(5, 12))
    editor.key("Page_Up")
    assert (names(editor, "layer"), editor.state.layer) == (["Leaves", "Ground"], ground.id)


def test_every_property_of_a_level_is_edited_and_undone(editor):
    (original,) = editor.records("level")
    assert (original.view_width, editor.find("View width").text) == (0, "Full")
    editor.move("View width")
    width = editor.find("View width")
    editor.click(width.at(width.box[2] - 34, width.box[3] / 2))
    assert editor.records("level")[0].view_width == 304
    editor.fill("View width", "Full")
    assert editor.records("level")[0].view_width == 0
    editor.key("ctrl+z", "ctrl+z")
    editor.click("Backdrop")
    editor.click(editor.find_text("Colour 4,"))
    for label, value in {"Start X": 100, "Start Y": 200, "View width": 288, "View height": 192}.items():
        editor.fill(label, value)
    for label, option in {"Planes": "5", "Buffers": "Two", "ST step": "16 pixels", "Follows": "In a box"}.items():
        editor.choose(label, option)
    editor.fill("Box width", 40)
    editor.fill("Box height", 48)
    editor.choose("Follows", "Constant")
    editor.fill("Speed X", -0.5)
    editor.fill("Speed Y", "0,25")
    for label in "NTSC", "Score line", "Fade in":
        editor.click(label)
    editor.choose("Target", "Atari STE")

    expected = dict(backdrop=4, start_x=100, start_y=200, view_width=288, view_height=192, planes=5, buffers="two")
    expected |= dict(st_step="sixteen", camera="constant", camera_width=40, camera_height=48, camera_speed_x=-8)
    expected |= dict(camera_speed_y=4, ntsc=True, score_line=True, fades=True)
    assert vars(editor.records("level")[0]) == vars(original) | expected
    assert editor.records("project")[0].target == "ste"

    editor.click(editor.cell(5, 12))
    editor.key(*["ctrl+z"] * 18)
    assert editor.records("level") == [original]
    assert editor.find("Start X").text == str(original.start_x)


def test_single_keys_do_nothing_while_typing(editor):
    editor.fill("Start X", "efv3", then="BackSpace")
    editor.move(editor.cell(5, 12))
    editor.key("r")
    assert (editor.state.tool, editor.state.wireframe) == ("stamp", "off")
    editor.click(editor.cell(5, 12))
    editor.key("r")
    assert editor.state.tool == "select"


def test_holding_a_number_s_arrow_is_one_undo_step(editor):
    start = editor.records("level")[0].start_x
    entry = editor.find("Start X")
    editor.drag(entry.at(entry.box[2] - 10, entry.box[3] / 2), release=False)
    editor.wait_for(lambda: int(editor.find("Start X").text) > start + 3, "the number to run on")
    editor.do("mouseup", 1)
    assert editor.records("level")[0].start_x == int(editor.find("Start X").text) > start + 3
    editor.key("ctrl+z")
    assert (editor.records("level")[0].start_x, editor.state.undo) == (start, None)


def test_a_level_lists_its_game_art_and_the_project_names_its_machine(start_editor, example_project):
    editor = start_editor(example_project)

    def level():
        return editor.records("level")[0]

    editor.choose("Target", "Atari ST")
    editor.choose("Memory", "512 KB")
    editor.click("Single-sided")
    project = editor.records("project")[0]
    assert (project.memory, project.single_sided) == ("512k", True)

    editor.click("Game art")
    editor.wait_for_dialog()
    editor.find_text("ball")
    kind, sprite = editor.records("object_type")[2], editor.records("sprite")[1]
    editor.choose("Type to add", kind.name)
    time.sleep(0.5)  # or GTK takes the next click on that row as a double click, which does not choose it
    editor.choose("Type to add", kind.name)
    editor.choose("Sprite to add", sprite.name)
    assert (level().game_types, level().game_sprites) == ([{"type": kind.id}], [{"sprite": sprite.id}])

    tiles = editor.find("Tiles to choose from")
    editor.click(tiles.at(8, 232))
    editor.click("Add the Selected Tiles")
    editor.fill("Name for the game", "open door")
    editor.choose("Flips", "Flipped horizontally")
    editor.click(tiles.at(24, 140))
    editor.click("Over a tile")
    editor.fill("Covers objects below this priority", 12)
    editor.click("The game needs only what is listed")
    editor.screenshot("game-art.png")
    [listed] = level().game_tiles
    assert (listed["name"], listed["flips"], listed["priority"], level().listed_only) == ("open door", "x", 12, True)
    assert 0 != listed["over"] != listed["tile"] != 0

    for records in "Listed types", "Listed sprites":
        editor.click(editor.find("Take It off the List", within=records))
    editor.click("Take the Tile off the List")
    assert level().game_types == level().game_sprites == level().game_tiles == []
    editor.click("Undo")
    assert level().game_tiles == [listed]


def tabs(editor):
    return editor.find("Open levels").texts


def test_tabs_keep_their_views_also_when_the_project_is_opened_again(start_editor, example_project):
    def view():
        state = editor.state
        return state.level, state.zoom, state.scroll

    editor = start_editor(example_project)
    first, second, third = editor.records("level")[:3]
    assert tabs(editor) == [first.name] and editor.find("Canvas").focused
    editor.key("ctrl+plus")
    editor.click("Minimap")
    editor.key("ctrl+0")  # a view is kept to the map pixel
    first_view = view()
    editor.open_level(third.name)
    editor.open_level(second.name)
    editor.key("ctrl+minus", "ctrl+minus")
    second_view = view()
    assert tabs(editor) == [first.name, third.name, second.name]
    editor.key("alt+Page_Down")
    assert view() == first_view

    editor.click("Duplicate Level")
    editor.click("Move Level Down")
    assert len(tabs(editor)) == 4
    editor.key("ctrl+z", "ctrl+z")
    assert (editor.state.level, len(tabs(editor))) == (first.id, 3)

    editor.click(editor.find(third.name, within="Open levels"))
    editor.click(editor.find(third.name, within="Open levels").parent.children[-1])
    assert (view(), tabs(editor)) == (second_view, [first.name, second.name])
    editor.quit()

    editor = start_editor(example_project)
    assert (view(), tabs(editor)) == (second_view, [first.name, second.name])
    editor.key("ctrl+F4", "ctrl+F4")
    assert (view(), tabs(editor)) == (first_view, [first.name])


def test_objects_are_found_in_a_list_and_layers_are_chosen_together(start_editor, fox_levels):
    editor = start_editor(fox_levels)
    layers = editor.records("layer")
    for name in [layer.name for layer in layers]:  # none needs scrolling to
        assert editor.scroll_to(editor.find(name, within="Layers"))

    editor.click(editor.find(layers[0].name, within="Layers"))
    with editor.holding("ctrl"):
        editor.click(editor.find(layers[-1].name, within="Layers"))
    assert (editor.state.layer, editor.state.selected_layers) == (layers[0].id, [layers[0].id, layers[-1].id])
    editor.key("ctrl+h")
    assert [layer.id for layer in editor.records("layer") if layer.hidden] == [layers[0].id, layers[-1].id]
    editor.click("Delete Layer")
    assert editor.records("layer") == layers[1:-1]
    editor.key("ctrl+z", "ctrl+z")
    assert editor.records("layer") == layers

    objects = editor.records("placement")
    last = max(objects, key=lambda placement: placement.x)
    kind = editor.record("object_type", last.type)
    editor.key("ctrl+j")
    editor.type("no such thing")
    editor.find("No object has such a name or type.")
    editor.key("Escape")
    editor.type(kind.name.upper())
    editor.key("Return")
    assert editor.state.tool == "objects"
    assert set(editor.state.selected_objects) >= {placement.id for placement in objects if placement.type == kind.id}
    assert len(editor.state.selected_objects) < len(objects)

    place = f"cell {last.x // 16},{last.y // 16}"
    editor.click(editor.wait_for(lambda: editor.scroll_list_to(place, "The level's objects")))
    assert editor.state.selected_objects == [last.id]
    editor.screenshot("objects-list.png")
    editor.move(editor.pixel(last.x + 2, last.y + 2))  # which fails unless the canvas has gone there
    editor.key("Delete")
    assert not editor.find_all(place, within="The level's objects")
