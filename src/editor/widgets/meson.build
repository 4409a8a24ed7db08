editor_sources += files(
  'board.c',
  'colour-mixer.c',
  'panel.c',
  'widgets.c',
)
