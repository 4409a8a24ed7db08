editor_sources += files(
  'layers.c',
  'level-dialog.c',
  'levels.c',
  'minimap.c',
  'name-dialog.c',
  'object-list.c',
  'properties.c',
)
