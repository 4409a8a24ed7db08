project('firkin', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.firkin.Firkin'
cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
python = find_program('python3')

add_project_arguments(
  '-DGETTEXT_PACKAGE="firkin"',
  '-DG_LOG_DOMAIN="Firkin"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2', '-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and designated initialisers leave fields out on purpose.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

print_relative_path = [python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]).replace(os.sep, "/"))']
bindir_to_localedir = run_command(
  print_relative_path,
  get_option('prefix') / get_option('localedir'), get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

configure_file(output: 'config.h', configuration: {
  'FK_APP_ID': '"@0@"'.format(app_id),
  'FK_VERSION': '"@0@"'.format(meson.project_version()),
  'FK_BINDIR_TO_LOCALEDIR': '"@0@"'.format(bindir_to_localedir),
})

# Headers are included by their path under src/, as in "model/document.h".
includes = include_directories('.', 'src')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
math_dep = cc.find_library('m', required: false)

foreach folder : [
  'engine', 'play', 'player', 'base', 'model', 'store', 'import', 'pack', 'program', 'preview', 'check', 'export',
]
  subdir('src' / folder)
endforeach
subdir('src/host')
subdir('src/desktop')
subdir('data')
subdir('src/cli')
subdir('kit')
subdir('src/editor')
subdir('data/desktop')
subdir('data/terminal')
subdir('po')

if players.length() > 0
  alias_target('players', players)
endif
meson.add_dist_script('build-aux/dist-players')

if get_option('tests')
  subdir('tests')
endif
