program_sources = files(
  'amigados.c',
  'elf.c',
  'fat.c',
  'file-tree.c',
  'floppy.c',
  'gemdos.c',
  'icon.c',
  'memory.c',
  'ofs.c',
  'own-files.c',
  'payload.c',
  'player.c',
  'program.c',
)
program_sources += gnome.compile_resources('players',
  players.length() > 0 ? 'players.gresource.xml' : 'no-players.gresource.xml',
  dependencies: players,
  c_name: 'fk_players',
)

program_uses = [model_dep, engine_dep, pack_dep]
program_dep = declare_dependency(
  # With this folder on the include path, our elf.h and memory.h would hide the system's.
  link_with: static_library('program', program_sources, dependencies: program_uses, implicit_include_directories: false),
  dependencies: program_uses,
)
