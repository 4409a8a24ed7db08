<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/firkin/Firkin/icons/scalable/actions">
    <file>firkin-cost-symbolic.svg</file>
    <file>firkin-ellipse-symbolic.svg</file>
    <file>firkin-erase-symbolic.svg</file>
    <file>firkin-fill-symbolic.svg</file>
    <file>firkin-grid-symbolic.svg</file>
    <file>firkin-ground-symbolic.svg</file>
    <file>firkin-link-symbolic.svg</file>
    <file>firkin-objects-symbolic.svg</file>
    <file>firkin-path-symbolic.svg</file>
    <file>firkin-place-symbolic.svg</file>
    <file>firkin-prefab-symbolic.svg</file>
    <file>firkin-random-symbolic.svg</file>
    <file>firkin-ready-made-symbolic.svg</file>
    <file>firkin-rectangle-symbolic.svg</file>
    <file>firkin-same-tile-symbolic.svg</file>
    <file>firkin-select-symbolic.svg</file>
    <file>firkin-shape-symbolic.svg</file>
    <file>firkin-snap-ground-symbolic.svg</file>
    <file>firkin-snap-none-symbolic.svg</file>
    <file>firkin-splice-symbolic.svg</file>
    <file>firkin-stamp-symbolic.svg</file>
    <file>firkin-target-colours-symbolic.svg</file>
    <file>firkin-terrain-symbolic.svg</file>
    <file>firkin-wand-symbolic.svg</file>
    <file>firkin-wireframe-over-art-symbolic.svg</file>
    <file>firkin-wireframe-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/firkin/Firkin/icons/scalable/apps">
    <file>org.firkin.Firkin.svg</file>
  </gresource>
</gresources>
