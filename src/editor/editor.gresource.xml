<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin">
    <file>canvas/object-menu.ui</file>
    <file>frame/status-bar.ui</file>
    <file>frame/welcome.ui</file>
    <file>preview/gradient-strip.ui</file>
    <file>side/properties.ui</file>
    <file>style.css</file>
    <file>widgets/colour-mixer.ui</file>
    <file>widgets/dialog.ui</file>
    <file>widgets/edit-dialog.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
