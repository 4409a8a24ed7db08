<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin">
    <file>canvas/object-menu.ui</file>
    <file>frame/level-tab.ui</file>
    <file>frame/level-tabs.ui</file>
    <file>frame/notice-bar.ui</file>
    <file>frame/status-bar.ui</file>
    <file>frame/toolbar.ui</file>
    <file>frame/welcome.ui</file>
    <file>preview/gradient-strip.ui</file>
    <file>frame/workspace.ui</file>
    <file>side/layer-row.ui</file>
    <file>side/layers.ui</file>
    <file>side/level-dialog.ui</file>
    <file>side/level-row.ui</file>
    <file>side/levels.ui</file>
    <file>side/name-dialog.ui</file>
    <file>side/object-list.ui</file>
    <file>side/properties.ui</file>
    <file>style.css</file>
    <file>widgets/colour-mixer.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/edit-dialog.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
