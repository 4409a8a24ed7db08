play_sources = files(
  'actions.c', 'combat.c', 'contacts.c', 'flow.c', 'hero.c', 'messages.c', 'play.c', 'rules.c', 'run.c', 'shots.c',
  'steering.c', 'viewer.c', 'weapon.c',
)

play_library = static_library('play', play_sources, dependencies: engine_dep)
play_dep = declare_dependency(link_with: play_library, dependencies: engine_dep)
