"""The window around the canvas: panes, menus, help, and what it remembers."""

import re

import pytest

from harness import LEFT, RIGHT
from starter import changes, numbered

CONTROLS = re.compile("Gtk(Toggle|Menu|Check|Spin)?Button$|Gtk(Entry|DropDown|Scale|Switch)$")


def nameless_controls(editor):
    """A control inside another, such as a number entry's arrows, goes by the outer one."""

    def is_described(widget):
        return (widget.name or widget.texts) and any(each.tooltip for each in (widget, *widget.ancestors()))

    controls = [w for w in editor.widgets() if CONTROLS.match(w.type) and w.name not in ("Previous tab", "Next tab")]
    assert controls
    outermost = [widget for widget in controls if not any(CONTROLS.match(a.type) for a in widget.ancestors())]
    return [widget for widget in outermost if not is_described(widget)]


def canvas_in_window(editor):
    left, top = editor.find(type="FkWindow").box[:2]
    x, y, width, height = editor.state.canvas
    return [x - left, y - top, width, height]


def test_the_welcome_screen_and_the_file_menu_open_each_example(start_editor):
    editor = start_editor()
    editor.click("Top-down game")
    editor.wait_for(lambda: editor.state.title == "Derelict – Firkin", "the top-down example")
    editor.menu("File", "Open the Shooter Example")
    editor.wait_for(lambda: editor.state.title == "Ironclad – Firkin", "the shooter")


def test_every_control_has_a_name_and_a_tooltip_and_fits_a_small_screen(start_editor):
    editor = start_editor()
    assert nameless_controls(editor) == []
    editor.click("Platform game")
    editor.wait_for_layout()
    assert editor.find("Stamp Brush").tooltip == "Stamp Brush (B)"

    for key, page in zip("ptioeb", ("Surfaces", "Animation", "Objects", "Palette", "Effects", "Tiles")):
        editor.key(key)
        editor.click(editor.find(page, "GtkLabel", within="GtkNotebook"))
        assert nameless_controls(editor) == []
        left, top, width, height = editor.find(type="FkWindow").box
        assert left + width <= 1366 and top + height <= 768


def test_panes_resize_hide_and_are_remembered(editor, start_editor, new_project):
    left, top, width, height = editor.state.canvas
    before = canvas_in_window(editor)
    editor.drag((left - 2, top + 100), (left + 20, top + 100), (left + 48, top + 100))
    right = editor.find(type="GtkNotebook").box[0]
    editor.drag((right - 2, top + 100), (right - 20, top + 100), (right - 42, top + 100))
    editor.find(type="FkMinimap")
    editor.menu("View", "Panes", "Minimap")
    editor.menu("View", "Dark Theme")
    arranged = canvas_in_window(editor)
    assert arranged[:3] == pytest.approx([before[0] + 50, before[1], width - 90], abs=3)

    editor.key("F9")
    assert editor.state.canvas[2] > 1300 and not editor.find_all(type="GtkNotebook")
    editor.key("F9")
    editor.wait_for(lambda: canvas_in_window(editor) == arranged, "the panes to come back")
    editor.quit()

    editor = start_editor(new_project)
    editor.wait_for(lambda: canvas_in_window(editor) == arranged, "the panes to be as they were left")
    assert not editor.find_all(type="FkMinimap")
    assert max(editor.picture_of(editor.find(type="FkToolbar")).getpixel((2, 2))) < 100


def test_a_maximised_window_is_remembered_with_the_size_it_had_before(start_editor, display):
    def wait_for_width(width):
        editor.wait_for(lambda: editor.find(type="FkWindow").box[2] == width, f"a window {width} wide")

    editor = start_editor()
    editor.do("getactivewindow", "windowsize", 1200, 700)
    wait_for_width(1200)
    editor.key("alt+F10")
    wait_for_width(display.size[0])
    editor.quit()

    editor = start_editor()
    wait_for_width(display.size[0])
    editor.key("alt+F10")
    wait_for_width(1200)


def test_the_preview_moves_to_a_window_of_its_own_and_back(editor):
    editor.menu("Preview", "In a Window of Its Own")
    assert editor.wait_for_dialog().text == "Preview"
    editor.key("v")
    assert editor.state.wireframe == "alone"
    editor.key("alt+F4")
    editor.wait_for_no_dialog()
    assert not editor.find_all("Preview", "GtkWindow")
    editor.menu("Preview", "In a Window of Its Own")
    editor.wait_for_dialog()
    editor.quit()


def test_menus_name_the_step_to_undo_and_help_lists_the_keys(editor):
    editor.click("New Layer")
    editor.menu("Edit", f"Undo {editor.state.undo}")
    assert len(editor.records("layer")) == 1
    editor.menu("Edit", "Tools", "Magic Wand")
    assert editor.state.tool == "wand" and editor.find("Magic Wand").checked

    editor.key("shift+F1")
    editor.wait_for_dialog()
    for label, keys in ("Bucket Fill", ["F"]), ("Save", ["Ctrl", "+", "S"]), ("Capture a Stamp", ["Right drag"]):
        assert editor.find(label, within="Keyboard Shortcuts").parent.texts == [label, *keys]
    editor.key("Escape")
    editor.wait_for_no_dialog()
    editor.menu("Help", "About Firkin")
    editor.find_text("what the machine shows")


def test_help_gives_the_browser_a_manual_whose_links_all_lead_somewhere(start_editor, tmp_path):
    applications = tmp_path / "home/.local/share/applications"
    applications.mkdir(parents=True)
    shown = tmp_path / "shown.html"
    (applications / "browser.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nMimeType=text/html\nExec=ln -s %f {shown}\n"
    )
    (applications / "mimeapps.list").write_text("[Default Applications]\ntext/html=browser.desktop\n")
    editor = start_editor()
    editor.key("F1")
    editor.wait_for(shown.exists, "the browser")

    manual = shown.read_text()
    links, anchors = set(re.findall(r'href="#(.*?)"', manual)), set(re.findall(r' id="(.*?)"', manual))
    assert {"editor", "tutorial", "colours--game-art"} <= links <= anchors
    assert "<td>Stamp brush</td>" in manual and "data:image/png" in manual and '.md"' not in manual


def test_a_click_where_a_list_has_just_closed_reaches_the_window(editor):
    covered = editor.find("Size", "GtkButton").centre
    editor.click("Layer role")
    editor.find("Parallax", within="GtkPopover")
    editor.approach(covered)
    editor.ask("close list")
    editor.do("click", 1)
    editor.wait_for_dialog()
    assert editor.find("Width", "GtkSpinButton").text == "64"


def test_a_drag_outlasts_the_news_that_a_list_has_closed(editor):
    editor.drag(editor.cell(*numbered(3)), button=RIGHT)
    editor.choose("Target", "Atari STE")
    editor.key("b")  # the news has come by the keyboard's next event
    before = editor.cells()
    editor.drag(editor.cell(4, 11), release=False)
    if editor.state.gtk_minor_version < 22:  # GTK 4.22 sends no such news
        editor.ask("repeat lost grab")
    editor.move(editor.cell(6, 11))
    editor.do("mouseup", LEFT)
    assert sorted(changes(before, editor.cells())) == [(4, 11), (5, 11), (6, 11)]
