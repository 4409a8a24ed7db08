scenes_uses = [support_dep, pack_dep, preview_dep]
scenes_dep = declare_dependency(
  link_with: static_library('scenes', 'bench-scene.c', 'changes-scene.c', 'effects-scene.c', 'field.c', 'games/changes.c', 'reference.c', 'scenes.c',
    include_directories: test_includes,
    dependencies: scenes_uses,
  ),
  dependencies: scenes_uses,
)

executable('scene-tool', 'scene-tool.c', include_directories: test_includes, dependencies: [scenes_dep, store_dep, export_dep])

foreach name : ['ataris', 'barrel', 'display', 'effects', 'enemies', 'game', 'ground', 'heroes', 'moves', 'objects', 'packs', 'plotters', 'ready-made', 'replays', 'waves']
  unit_tests += {'engine/test-' + name: [scenes_dep]}
endforeach
unit_tests += {'engine/test-hosting': [scenes_dep, host_dep]}
