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
