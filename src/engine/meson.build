engine_sources = files(
  'cells.c',
  'counters.c',
  'digits.c',
  'display.c',
  'engine.c',
  'lz4.c',
  'plan.c',
  'replay.c',
  'stage.c',
  'tables.c',
  'tally.c',
  'target.c',
  'video/barrel.c',
  'video/colours.c',
  'video/drawable.c',
  'video/font.c',
  'video/images.c',
  'video/panel.c',
  'video/plots.c',
  'video/screen.c',
  'video/text.c',
  'video/tiles.c',
  'video/wireframe.c',
  'world/activation.c',
  'world/actor.c',
  'world/behaviour.c',
  'world/body.c',
  'world/camera.c',
  'world/controls.c',
  'world/ground.c',
  'world/jumper.c',
  'world/looks.c',
  'world/motions/chaser.c',
  'world/motions/emitter.c',
  'world/motions/hero.c',
  'world/motions/motions.c',
  'world/motions/path.c',
  'world/motions/shot.c',
  'world/motions/turret.c',
  'world/motions/walker.c',
  'world/motions/wave.c',
  'world/objects.c',
  'world/particles.c',
  'world/queries.c',
  'world/slide.c',
  'world/swarm.c',
  'world/touches.c',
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
  'video/amiga/water.c',
)
atari_sources = files('video/atari/atari.c', 'video/atari/preshift.c')
ste_sources = files('video/atari/ste-masks.c', 'video/atari/ste-panel.c', 'video/atari/ste-plot.c', 'video/atari/ste-restore.c', 'video/atari/ste.c')
st_sources = files('video/atari/st-plotters.c', 'video/atari/st-restore.c', 'video/atari/st-slivers.c', 'video/atari/st.c')

# The inner loops: in assembler for the players, and their twins in C for the desktop.
engine_loops = files('video/layout.c', 'world/layout.c', 'world/loops.S')
amiga_loops = files('video/amiga/loops.S', 'video/amiga/multiplexer-loop.S', 'video/amiga/plot-loop.S')
ste_loops = files('video/atari/ste-loops.S')
st_loops = files('video/atari/st-loops.S')
amiga_twins = files('video/amiga/loops.c', 'video/amiga/multiplexer-loop.c', 'video/amiga/plot-loop.c')
twin_sources = amiga_twins + files('world/loops.c', 'video/atari/st-loops.c', 'video/atari/ste-loops.c')

engine_library = static_library('engine',
  engine_sources, amiga_sources, atari_sources, ste_sources, st_sources, twin_sources, 'probe.c',
  include_directories: includes,
)
engine_dep = declare_dependency(link_with: engine_library, include_directories: includes)
