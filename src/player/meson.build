player_sources = files(
  'controls.c', 'files.c', 'hooks.c', 'level-files.c', 'levels.c', 'memory.S', 'message.c', 'player.c', 'queue.c',
)
# Only games link these, so that a slow division in the engine is a link error.
game_sources = files('arithmetic.S')
player_machines = {
  'amiga': amiga_sources + amiga_loops + files(
    'amiga/controls.c', 'amiga/files.c', 'amiga/hardware.c', 'amiga/interrupts.c', 'amiga/message-screen.c',
    'amiga/os.c', 'amiga/serial.c', 'amiga/start.S',
  ),
  'ste': ste_sources + ste_loops + files('atari/ste.c'),
  'st': st_sources + st_loops + files('atari/st.c'),
}
player_ataris = atari_sources + files(
  'atari/controls.c', 'atari/files.c', 'atari/hardware.c', 'atari/interrupts.c', 'atari/message-screen.c',
  'atari/os.c', 'atari/start.S', 'atari/traps.S',
)

# GCC would otherwise merge byte accesses into words at odd addresses, and take address 0 for a mistake.
m68k_flags = [
  '-m68000', '-std=gnu11', '-O2', '-flto', '-flto-partition=one', '-ffreestanding', '-fno-pic', '-fomit-frame-pointer',
  '-fno-asynchronous-unwind-tables', '-fno-store-merging', '-fno-expensive-optimizations',
  '-fno-tree-vectorize', '-fno-tree-loop-distribute-patterns', '-fno-delete-null-pointer-checks',
  '--param=min-pagesize=0', '-ffunction-sections', '-Wa,-m68000,--register-prefix-optional,--noexecstack',
  # These passes keep more values in registers, and saving those costs a 68000 more than they gain.
  '-fno-tree-pre', '-fno-code-hoisting', '-fno-move-loop-invariants', '-fno-tree-loop-im',
]
m68k_link_flags = m68k_flags + [
  '-nostdlib', '-static', '-Wl,--emit-relocs,--gc-sections,--build-id=none,--no-warn-rwx-segments',
]
m68k_warnings = ['-Wall', '-Wextra', '-Wshadow', '-Wno-unused-parameter', '-Wno-missing-field-initializers']
if get_option('werror')
  m68k_warnings += '-Werror'
endif

players = []
players_dir = get_option('players_dir')
if players_dir == ''
  m68k_cc = find_program('m68k-linux-gnu-gcc', 'm68k-elf-gcc', required: get_option('players'))
  if not m68k_cc.found()
    if not fs.is_dir(meson.project_source_root() / 'players')
      warning('There is no 68000 compiler, so this Firkin will export no programs or disks.')
      subdir_done()
    endif
    # A release's tarball brings them.
    players_dir = 'players'
  endif
endif

if players_dir != ''
  foreach name : player_machines.keys()
    players += fs.copyfile(meson.project_source_root() / players_dir / name + '.elf')
  endforeach
  subdir_done()
endif

m68k_objects = {}
foreach group, sources : player_machines + {
  'common': engine_sources + engine_loops + play_sources + player_sources + files('main.c'),
  'ataris': player_ataris,
}
  objects = []
  foreach source : sources
    object = '@0@-@1@-@2@.o'.format(group, objects.length(), fs.stem(source))
    objects += custom_target(
      input: source,
      output: object,
      depfile: object + '.d',
      command: [
        m68k_cc, m68k_flags, m68k_warnings, '-I', meson.project_source_root() / 'src',
        '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
      ],
    )
  endforeach
  m68k_objects += {group: objects}
endforeach

foreach name : player_machines.keys()
  players += custom_target(
    input: m68k_objects['common'] + m68k_objects[name] + (name == 'amiga' ? [] : m68k_objects['ataris']),
    output: name + '.elf',
    depend_files: 'player.ld',
    command: [m68k_cc, m68k_link_flags, '-T', files('player.ld'), '@INPUT@', '-o', '@OUTPUT@'],
  )
endforeach
