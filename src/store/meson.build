store_sources = files(
  'backups.c',
  'clipboard.c',
  'columns.c',
  'example.c',
  'fields.c',
  'grid-delta.c',
  'guard.c',
  'journal.c',
  'paths.c',
  'rasters.c',
  'record-text.c',
  'recovery.c',
  'save.c',
  'scanner.c',
  'sql.c',
  'steps.c',
  'store.c',
  'tables-read.c',
  'tables-write.c',
  'text-dump.c',
  'text-load.c',
  'validate.c',
  'values.c',
  'version.c',
)

store_uses = [model_dep, dependency('sqlite3', version: '>= 3.36')]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_uses),
  dependencies: store_uses,
)
