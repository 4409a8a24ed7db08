export_sources = files(
  'depfile.c',
  'export.c',
  'launcher.c',
  'names.c',
  'packed.c',
  'png.c',
  'presets.c',
  'raw/ace.c',
  'raw/objects.c',
  'raw/palette.c',
  'raw/planar.c',
  'raw/raw.c',
  'raw/sprites.c',
  'raw/tiles.c',
  'symbol-files.c',
  'symbols.c',
  'tmx/objects.c',
  'tmx/pictures.c',
  'tmx/tile-sets.c',
  'tmx/tmx.c',
  'tmx/xml.c',
)

export_uses = [
  model_dep, store_dep, engine_dep, pack_dep, program_dep, check_dep, dependency('libpng'), dependency('zlib'),
]
export_dep = declare_dependency(
  # With this folder on the include path, our png.h would hide libpng's.
  link_with: static_library('export', export_sources, dependencies: export_uses, implicit_include_directories: false),
  dependencies: export_uses,
)
