<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin">
    <file>art.css</file>
  </gresource>
</gresources>
