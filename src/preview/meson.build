preview_sources = files(
  'amiga-blitter.c',
    'amiga-bus.c',
  'amiga-copper.c',
  'amiga-display.c',
  'amiga-sprites.c',
  'atari-blitter.c',
  'atari-display.c',
  'copper-listing.c',
  'costs.c',
  'effort.c',
  'inspector.c',
  'meter.c',
  'planes.c',
  'playback.c',
  'preview.c',
  'snapshot.c',
)

preview_uses = [play_dep, program_dep, math_dep]
preview_dep = declare_dependency(
  link_with: static_library('preview', preview_sources, dependencies: preview_uses),
  dependencies: preview_uses,
)
