art_fixture_dep = declare_dependency(
  link_with: static_library('art-fixture', 'fixture.c', 'random-edit.c',
    include_directories: test_includes,
    dependencies: [store_dep, support_dep],
  ),
  dependencies: [store_dep, support_dep],
)

foreach name : ['cutter', 'palettes', 'random-art-edits', 'search', 'surfaces', 'terrains', 'tiles', 'types']
  unit_tests += {'art/test-' + name: [art_fixture_dep]}
endforeach
