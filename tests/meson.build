test_includes = include_directories('.')
test_env = {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()}

# Each folder adds to this: the path of a test program's source without ".c", and what it links with.
unit_tests = {}

folders = [
  'support', 'model', 'store', 'import', 'paint', 'art', 'starter', 'bake', 'engine', 'rules',
  'export', 'check', 'fuzz', 'window', 'bench',
]
foreach folder : folders
  subdir(folder)
endforeach

foreach path, uses : unit_tests
  program = executable(path.underscorify(), path + '.c', include_directories: test_includes, dependencies: uses)
  test(path, program, suite: fs.parent(path), env: test_env, protocol: 'tap', args: '--tap', timeout: 300)
endforeach
