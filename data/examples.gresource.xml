<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin">
    <file>examples/platform.png</file>
    <file compressed="true">examples/platform/aga.replay</file>
    <file compressed="true">examples/platform/amiga.replay</file>
    <file compressed="true">examples/platform/level-1.txt</file>
    <file compressed="true">examples/platform/level-2.txt</file>
    <file compressed="true">examples/platform/level-3.txt</file>
    <file compressed="true">examples/platform/level-4.txt</file>
    <file compressed="true">examples/platform/level-5.txt</file>
    <file compressed="true">examples/platform/object_types.txt</file>
    <file compressed="true">examples/platform/palettes.txt</file>
    <file compressed="true">examples/platform/profiles.txt</file>
    <file compressed="true">examples/platform/project.txt</file>
    <file compressed="true">examples/platform/sheets.txt</file>
    <file compressed="true">examples/platform/sprites.txt</file>
    <file compressed="true">examples/platform/st.replay</file>
    <file compressed="true">examples/platform/ste.replay</file>
    <file compressed="true">examples/platform/terrains.txt</file>
    <file compressed="true">examples/platform/tiles.txt</file>
    <file>examples/shooter.png</file>
    <file compressed="true">examples/shooter/aga.replay</file>
    <file compressed="true">examples/shooter/amiga.replay</file>
    <file compressed="true">examples/shooter/level-1.txt</file>
    <file compressed="true">examples/shooter/level-2.txt</file>
    <file compressed="true">examples/shooter/level-3.txt</file>
    <file compressed="true">examples/shooter/object_types.txt</file>
    <file compressed="true">examples/shooter/palettes.txt</file>
    <file compressed="true">examples/shooter/project.txt</file>
    <file compressed="true">examples/shooter/sheets.txt</file>
    <file compressed="true">examples/shooter/sprites.txt</file>
    <file compressed="true">examples/shooter/st.replay</file>
    <file compressed="true">examples/shooter/ste.replay</file>
    <file compressed="true">examples/shooter/tiles.txt</file>
    <file>examples/top-down.png</file>
    <file compressed="true">examples/top-down/aga.replay</file>
    <file compressed="true">examples/top-down/amiga.replay</file>
    <file compressed="true">examples/top-down/level-1.txt</file>
    <file compressed="true">examples/top-down/level-2.txt</file>
    <file compressed="true">examples/top-down/level-3.txt</file>
    <file compressed="true">examples/top-down/object_types.txt</file>
    <file compressed="true">examples/top-down/palettes.txt</file>
    <file compressed="true">examples/top-down/project.txt</file>
    <file compressed="true">examples/top-down/sheets.txt</file>
    <file compressed="true">examples/top-down/sprites.txt</file>
    <file compressed="true">examples/top-down/st.replay</file>
    <file compressed="true">examples/top-down/ste.replay</file>
    <file compressed="true">examples/top-down/tiles.txt</file>
  </gresource>
</gresources>
