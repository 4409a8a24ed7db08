# The linter reads this sample, which includes its project's symbols.
cellar_project = custom_target(
  input: 'levels/project.txt',
  output: 'cellar.firkin',
  command: [firkin, 'load', meson.current_source_dir() / 'levels', '-o', '@OUTPUT@'],
  depend_files: files('levels/object_types.txt', 'levels/sprites.txt', 'levels/tiles.txt'),
)
custom_target(
  input: cellar_project,
  output: ['levels.fpk', 'levels.fpk.h', 'levels.fpk.i'],
  command: [firkin, 'export', '@INPUT@', '-o', '@OUTPUT0@'],
  build_by_default: true,
)
