"""The Problems pane, its marks on the canvas, and the memory figure."""

import json
import re

import pytest

PANE = "FkProblemsPane"
WARNING_COLOUR = (0xFF, 0xA3, 0x48)
NOTE_COLOUR = (0x18, 0x18, 0x1C)
OVER_BUDGET = (0xFF, 0x10, 0x30)  # only the legend has it unmixed
BLOCK = "\n".join(["    " + "1" * 16] * 16)

# A closed room, whose right part is walled off and holds a coin.
ROOM = f"""firkin 1
project
palette 1 colours=[#000000 #000088]
tile 1 surface=$000f
  picture 16x16
{BLOCK}
object_type 1 name="coin" touch=collect
level 1 name="Room" width=10 height=5 palette=1 start_x=40 start_y=64
layer 1
  grid 10x5
    0: 1 1 1 1 1 1 1 1 1 1
    1: 1 . . . . . 1 . . 1
    2: 1 . . . . . 1 . . 1
    3: 1 . . . . . 1 . . 1
    4: 1 1 1 1 1 1 1 1 1 1
"""
WIDE = """level 2 name="Wide" width=400 height=20 palette=1 start_x=40 start_y=1
placement 1 type=1 x=6400 y=48
"""
COIN = "placement 1 type=1 x=128 y=48\n"


@pytest.fixture
def open_text(start_editor, project_from_text):
    return lambda text: start_editor(project_from_text(text), shows_problems=True)


def colour_at(editor, x, y):
    at = editor.pixel(x, y)
    return editor.screenshot().getpixel(at)


def is_on_the_way(editor):
    """The line is two pixels of the screen wide, about the middle of the cells."""
    x, y = editor.pixel(24, 56)
    return WARNING_COLOUR in editor.screenshot().crop((x, y - 4, x + 1, y + 4)).getdata()


def shows_column(editor, column):
    state = editor.state
    return 0 <= column * 16 * state.zoom - state.scroll[0] < state.canvas[2]


def is_shaded(editor, x):
    red, green, blue = colour_at(editor, x, 61)
    return green > red + 40 and green > blue + 20


def test_a_leak_shows_as_it_is_made_and_stays_dismissed(open_text, firkin):
    editor = open_text(ROOM)
    editor.find(re.compile("^chip RAM"))
    roomy = editor.state
    assert not editor.find_all(type=PANE) and not editor.find_all(type="FkProblemMark")
    editor.move(editor.cell(0, 3))
    editor.key("e")
    editor.click(editor.cell(0, 3))
    editor.find("border-leak 0,3", within=PANE)
    editor.find("1 warning", within=PANE)
    for place in "Levels", "Open levels":
        editor.find("1 problem", within=place)
    editor.wait_for(lambda: is_on_the_way(editor), "the way to be drawn")
    editor.screenshot("leak.png")
    assert editor.state.canvas[3] < roomy.canvas[3] and editor.state.scroll == roomy.scroll

    editor.key("ctrl+t")
    notice = editor.find("Notice").box
    assert notice[1] + notice[3] <= editor.find(type=PANE).box[1]

    editor.click(editor.find("Dismiss", within=PANE))
    editor.wait_for(lambda: editor.state.canvas == roomy.canvas, "the empty pane to go")
    editor.wait_for(lambda: not is_on_the_way(editor), "the way to go")
    assert editor.state.undo == "Dismiss Problem"
    editor.key("ctrl+s")
    editor.wait_for(lambda: firkin("check", "project.firkin").stdout.endswith("1 dismissed\n"), "the save")

    editor.menu("Level", "Show Dismissed Problems")
    editor.find("No problems, 1 dismissed", within=PANE)
    editor.click("Restore")
    editor.find("1 warning", within=PANE)
    assert editor.records("dismissal") == []


def test_reachable_ground_is_shaded_until_the_coin_can_be_had(open_text):
    editor = open_text(ROOM + COIN)
    editor.click("unreachable 8,3")
    assert editor.state.selected_objects == [1]
    editor.wait_for(lambda: is_shaded(editor, 72), "the shade")
    assert not is_shaded(editor, 120)
    editor.screenshot("unreachable.png")

    editor.move(editor.cell(6, 2))
    editor.key("e")
    editor.drag(editor.cell(6, 2), editor.cell(6, 3))
    editor.wait_for(lambda: not editor.find_all(type=PANE), "the problem to go")
    editor.wait_for(lambda: not is_shaded(editor, 72), "the shade to go")
    editor.menu("Level", "Shade Reachable Ground")
    editor.wait_for(lambda: is_shaded(editor, 120), "the shade beyond the wall")


def test_going_to_far_problems_of_another_level_and_the_memory_figure(open_text, firkin):
    editor = open_text(ROOM.replace(" touch=collect", "") + WIDE)
    chip = json.loads(firkin("info", "project.firkin", "--json").stdout)["levels"][0]["memory"]["chip"]
    editor.find(f"chip RAM {-(-chip['total'] // 1024)} of {chip['available'] // 1024} KB")

    editor.find("2 warnings", within=PANE)
    assert editor.state.level == 1 and len(editor.find_all("Wide", within=PANE)) == 2
    editor.key("F8")
    assert editor.state.level == 2 and shows_column(editor, 2) and not shows_column(editor, 399)
    editor.key("F8")
    assert shows_column(editor, 399) and not shows_column(editor, 2)

    editor.click("Room")
    editor.click(editor.find(re.compile("^object-outside"), within=PANE))
    assert editor.state.level == 2 and editor.state.selected_objects == [1]
    editor.screenshot("problems.png")
    editor.click("Shade Reachable Ground")
    editor.quit()


def test_the_cost_map_tints_canvas_and_minimap_and_explains_a_place(open_text):
    rows = "\n".join(["      " + "0" * 32] * 32)
    sprite = f"sprite 1 width=32 height=32\n  frames\n    picture 32x32\n{rows}\nobject_type 1 sprite=1"
    crowd = "".join(f"placement {n} type=1 x={17 + n} y=16\n" for n in range(1, 40))
    editor = open_text(ROOM.replace("object_type 1", sprite).replace(" touch=collect", "") + crowd)
    editor.find_text("39 × coin")

    def is_red(colour):
        return colour[0] > 100 and colour[1] < 50

    def minimap_is_red():
        minimap = editor.picture_of(editor.find(type="FkMinimap"))
        return is_red(minimap.getpixel((minimap.width // 2, minimap.height // 2)))

    def note_pixels():
        canvas = editor.picture_of(editor.find(type="FkCanvas"))
        return list(canvas.getdata()).count(NOTE_COLOUR)

    assert not is_red(colour_at(editor, 130, 40)) and not minimap_is_red()
    editor.click("Cost Map")
    editor.wait_for(lambda: is_red(colour_at(editor, 130, 40)) and minimap_is_red(), "the heat")
    legend = note_pixels()
    assert legend > 2000 and OVER_BUDGET in editor.picture_of(editor.find(type="FkCanvas")).getdata()
    editor.move(editor.cell(8, 4))
    editor.wait_for(lambda: note_pixels() > legend + 2000, "the explanation")
    editor.screenshot("cost.png")
    editor.key("shift+c")
    editor.wait_for(lambda: note_pixels() < 100 and not minimap_is_red(), "the heat to go")
