editor_sources += files(
  'keeper.c',
  'opening.c',
  'overwriting.c',
  'portal.c',
  'recent.c',
  'recovery.c',
  'replaced.c',
  'saving.c',
)
