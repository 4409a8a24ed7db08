editor_sources += files(
  'export-dialog.c',
  'exporting.c',
  'path-entry.c',
  'refusal.c',
)
