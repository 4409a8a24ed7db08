stage_uses = [scenes_dep, store_dep]
stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', include_directories: test_includes, dependencies: stage_uses),
  dependencies: stage_uses,
)

foreach name : ['actions', 'events', 'flow', 'model', 'tables']
  unit_tests += {'rules/test-' + name: [stage_dep]}
endforeach
