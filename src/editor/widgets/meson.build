editor_sources += files(
  'board.c',
  'colour-mixer.c',
  'dialog.c',
  'panel.c',
  'widgets.c',
)
