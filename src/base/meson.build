base_sources = files(
  'files.c',
  'output.c',
  'report.c',
  'translations.c',
)

base_dep = declare_dependency(
  link_with: static_library('base', base_sources, include_directories: includes, dependencies: gio_dep),
  include_directories: includes,
  dependencies: gio_dep,
)
