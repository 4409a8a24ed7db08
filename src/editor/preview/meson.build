editor_sources += files(
  'barrel-inspector.c',
  'game-commands.c',
  'game-controls.c',
  'game-run.c',
  'game-trust.c',
  'gradient-strip.c',
  'inspector-controls.c',
  'live.c',
  'meters.c',
  'monitor.c',
  'preview-panel.c',
  'reports.c',
  'sprite-channels.c',
)
editor_sources += gnome.compile_resources('preview-resources', 'preview.gresource.xml', c_name: 'fk_preview')
