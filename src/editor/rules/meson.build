editor_sources += files(
  'commands.c',
  'counter-editor.c',
  'rule-editor.c',
  'rule-list.c',
  'site.c',
  'term-row.c',
  'wave-slider.c',
)
