# The engine as a kit: its sources, the rules that build them as the players are built, and two sample games.
kit_dir = get_option('datadir') / 'firkin/kit'
source_dir = meson.project_source_root() / 'src'

foreach folder : ['engine', 'play', 'player']
  install_subdir(source_dir / folder, install_dir: kit_dir, exclude_files: ['meson.build', 'compile_flags.txt'])
endforeach
install_data(source_dir / 'desktop/desktop.h', source_dir / 'desktop/main.c', install_dir: kit_dir / 'desktop')
install_subdir('sample', install_dir: kit_dir)
install_subdir('top-down', install_dir: kit_dir, exclude_files: 'meson.build')
install_data('firkin.mk', meson.project_source_root() / 'LICENSE', install_dir: kit_dir)

kit_to_library = run_command(
  print_relative_path, get_option('prefix') / desktop_dir, get_option('prefix') / kit_dir,
  check: true,
).stdout().strip()
# A library that is built with sanitizers needs a program that is.
desktop_link_flags = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]

custom_target(
  output: 'sources.mk',
  command: [
    find_program('list-sources.py'), source_dir,
    'FIRKIN_VERSION=' + meson.project_version(),
    'FIRKIN_LIBRARY_DIR=' + kit_to_library,
    'FIRKIN_DESKTOP_LDFLAGS=', desktop_link_flags,
    'FIRKIN_CFLAGS=', m68k_flags,
    'FIRKIN_LDFLAGS=', m68k_link_flags,
    'FIRKIN_SOURCES=', engine_sources, engine_loops, play_sources, player_sources, game_sources,
    'FIRKIN_SOURCES_amiga=', player_machines['amiga'],
    'FIRKIN_SOURCES_ste=', player_machines['ste'], player_ataris,
    'FIRKIN_SOURCES_st=', player_machines['st'], player_ataris,
  ],
  capture: true,
  install: true,
  install_dir: kit_dir,
)

# The linter reads the sample, which includes its project's symbols.
if get_option('tests')
  sample_project = custom_target(
    input: 'sample/levels.txt',
    output: 'levels.firkin',
    command: [firkin, 'load', '@INPUT@', '-o', '@OUTPUT@'],
  )
  custom_target(
    input: sample_project,
    output: ['levels.fpk', 'levels.fpk.h', 'levels.fpk.i'],
    command: [firkin, 'export', '@INPUT@', '-o', '@OUTPUT0@'],
    build_by_default: true,
  )
  subdir('top-down')
endif
