base_sources = files(
  'files.c',
  'lock.c',
  'output.c',
  'report.c',
  'translations.c',
  'watchdog.c',
)

base_dep = declare_dependency(
  link_with: static_library('base', base_sources,
    c_args: '-D_GNU_SOURCE',
    include_directories: includes,
    dependencies: gio_dep,
  ),
  include_directories: includes,
  dependencies: gio_dep,
)
