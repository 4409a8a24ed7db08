<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin/players">
    <file>amiga.elf</file>
    <file>ste.elf</file>
    <file>st.elf</file>
  </gresource>
</gresources>
