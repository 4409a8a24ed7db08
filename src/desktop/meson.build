# A shared library, so that building a game needs no development packages.
desktop_dir = get_option('libdir') / 'firkin'
desktop_library = shared_library('firkin-desktop', 'files.c', 'hooks.c', 'run.c', 'server.c',
  c_args: '-D_POSIX_C_SOURCE=200809L',
  link_whole: [engine_library, play_library],
  dependencies: host_dep,
  install: true,
  install_dir: desktop_dir,
)

# Each game compiles this itself. Here it is only checked.
static_library('desktop-main', 'main.c', include_directories: includes)
