editor_sources += files(
  'effects-page.c',
  'fit-cache.c',
  'gradients.c',
  'panel.c',
  'sprites.c',
  'water.c',
)
