engine_sources = files(
  'world/actor.c',
  'video/barrel.c',
  'world/body.c',
  'world/camera.c',
  'video/colours.c',
  'engine.c',
  'video/font.c',
  'world/ground.c',
  'world/hero.c',
  'video/images.c',
  'lz4.c',
  'world/motions.c',
  'world/objects.c',
  'video/panel.c',
  'world/particles.c',
  'plan.c',
  'video/plots.c',
  'replay.c',
  'world/runner.c',
  'world/score-line.c',
  'video/screen.c',
  'stage.c',
  'world/swarm.c',
  'tally.c',
  'video/text.c',
  'video/tiles.c',
  'video/wireframe.c',
  'world/world.c',
)
amiga_sources = files(
  'video/amiga/back-end.c',
  'video/amiga/copper.c',
  'video/amiga/lines.c',
  'video/amiga/palette.c',
  'video/amiga/plot.c',
  'video/amiga/sprite-score.c',
  'video/amiga/sprites.c',
  'video/amiga/stars.c',
)
atari_sources = files('video/atari/atari.c')
ste_sources = files('video/atari/ste-panel.c', 'video/atari/ste-rows.c', 'video/atari/ste.c')
st_sources = files('video/atari/st-plotters.c', 'video/atari/st.c')

# The inner loops: in assembler for the players, and their twins in C for the desktop.
engine_loops = files('video/layout.c', 'world/swarm-loop.S')
amiga_loops = files('video/amiga/loops.S')
ste_loops = files('video/atari/ste-loops.S')
st_loops = files('video/atari/st-loops.S')
twin_sources = files('video/amiga/loops.c', 'video/atari/st-loops.c', 'video/atari/ste-loops.c', 'world/swarm-loop.c')

engine_dep = declare_dependency(
  link_with: static_library('engine',
    engine_sources, amiga_sources, atari_sources, ste_sources, st_sources, twin_sources, 'probe.c',
    include_directories: includes,
  ),
  include_directories: includes,
)
