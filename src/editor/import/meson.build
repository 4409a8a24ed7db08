editor_sources += files(
  'import-dialog.c',
  'importing.c',
  'rendering.c',
  'trial.c',
  'watcher.c',
  'zoom-view.c',
)
