editor_sources += files(
  'backups.c',
  'controller.c',
  'opening.c',
  'overwriting.c',
  'portal.c',
  'project-file.c',
  'recent.c',
  'recovery.c',
  'version-dialog.c',
)
