play_sources = files('hero.c', 'play.c', 'run.c', 'viewer.c')

play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: engine_dep),
  dependencies: engine_dep,
)
