scene_dep = declare_dependency(
  link_with: static_library('scene', 'scene.c', 'village.c', include_directories: test_includes, dependencies: support_dep),
  dependencies: support_dep,
)

foreach name : ['effects', 'ground', 'levels', 'placements', 'regions', 'revising', 'terrain', 'tools']
  unit_tests += {'paint/test-' + name: [scene_dep]}
endforeach
unit_tests += {'paint/test-pieces': [scene_dep, store_dep, import_dep, example_dep]}

random_edits_dep = declare_dependency(sources: files('random-edit.c', '../art/random-edit.c'))
unit_tests += {'paint/test-history': [random_edits_dep, support_dep, store_dep, import_dep, export_dep, example_dep]}
