<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin">
    <file compressed="true">manual.html</file>
  </gresource>
</gresources>
