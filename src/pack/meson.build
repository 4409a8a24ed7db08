pack_sources = files(
  'banks.c',
  'compress.c',
  'effects.c',
  'game.c',
  'images.c',
  'inspect.c',
  'level-sprites.c',
  'level.c',
  'looks.c',
  'objects.c',
  'pack.c',
  'paths.c',
  'recorder.c',
  'replay.c',
  'rules.c',
  'section.c',
  'sectors.c',
  'shapes.c',
  'sharing.c',
  'sprites.c',
  'swarms.c',
  'tiles.c',
  'traits.c',
  'validate-bank.c',
  'validate-effects.c',
  'validate-game.c',
  'validate-level.c',
  'validate.c',
  'wrap.c',
  'waves.c',
)
subdir('bake')

pack_uses = [model_dep, engine_dep, dependency('liblz4')]
pack_dep = declare_dependency(
  link_with: static_library('pack', pack_sources, dependencies: pack_uses),
  dependencies: pack_uses,
)
