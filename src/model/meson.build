model_sources = files(
  'change.c',
  'curve.c',
  'document.c',
  'game-art.c',
  'grid.c',
  'history.c',
  'objects.c',
  'reach.c',
  'picture.c',
  'record.c',
  'records/dismissal.c',
  'records/level.c',
  'records/object.c',
  'records/palette.c',
  'records/prefab.c',
  'records/preset.c',
  'records/project.c',
  'records/rule.c',
  'records/sheet.c',
  'records/sprite.c',
  'records/terrain.c',
  'records/tile.c',
  'references.c',
  'schema.c',
  'target.c',
)

foreach folder : ['art', 'colour', 'effects', 'paint', 'render', 'rules', 'starter']
  subdir(folder)
endforeach

model_uses = [base_dep, engine_dep, math_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, include_directories: includes, dependencies: model_uses),
  include_directories: includes,
  dependencies: model_uses,
)
