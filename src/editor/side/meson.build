editor_sources += files(
  'dialogs.c',
  'field-form.c',
  'layers.c',
  'levels.c',
  'minimap.c',
  'pane.c',
  'properties.c',
)
