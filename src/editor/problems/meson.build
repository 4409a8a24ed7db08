editor_sources += files(
  'background-check.c',
  'cost-overlay.c',
  'marks.c',
  'problem-list.c',
  'problem-row.c',
  'problems-pane.c',
)
