play_sources = files('hero.c', 'play.c', 'run.c', 'viewer.c')

play_library = static_library('play', play_sources, dependencies: engine_dep)
play_dep = declare_dependency(link_with: play_library, dependencies: engine_dep)
