editor_sources += files(
  'help.c',
  'history.c',
  'level-tabs.c',
  'notice-bar.c',
  'split.c',
  'status-bar.c',
  'toolbar.c',
  'welcome.c',
  'workspace.c',
)

manual = custom_target(
  output: 'manual.html',
  depfile: 'manual.d',
  command: [
    python, files(meson.project_source_root() / 'build-aux/make_manual.py'), find_program('markdown_py'),
    '@OUTPUT@', '@DEPFILE@',
  ],
)
editor_sources += gnome.compile_resources('manual-resources', 'manual.gresource.xml',
  dependencies: manual,
  c_name: 'fk_manual',
)
