cli_sources = files(
  'check.c',
  'cli.c',
  'dump.c',
  'example.c',
  'export.c',
  'import.c',
  'info.c',
  'json.c',
  'load.c',
  'main.c',
  'new.c',
  'preview.c',
  'reload.c',
  'render.c',
  'restore.c',
  'run.c',
)

firkin = executable('firkin', cli_sources,
  dependencies: [
    model_dep, store_dep, import_dep, pack_dep, preview_dep, export_dep, check_dep, example_dep,
    host_dep, dependency('json-glib-1.0'),
  ],
  install: true,
)
