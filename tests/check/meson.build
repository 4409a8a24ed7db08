check_fixture_dep = declare_dependency(
  link_with: static_library('check-fixture', 'fixture.c',
    include_directories: test_includes,
    dependencies: [support_dep, check_dep],
  ),
  dependencies: [support_dep, check_dep],
)

foreach name : ['steps', 'border', 'reach', 'art', 'objects', 'limits', 'palette', 'effects', 'memory', 'cost', 'problems', 'again', 'heroes']
  unit_tests += {'check/test-' + name: [check_fixture_dep]}
endforeach
unit_tests += {'check/test-game': [check_fixture_dep, stage_dep]}
