editor_sources += files(
  'field-form.c',
  'layers.c',
  'level-dialog.c',
  'levels.c',
  'minimap.c',
  'name-dialog.c',
  'object-list.c',
  'properties.c',
)
