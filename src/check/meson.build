check_sources = files(
  'art.c',
  'border.c',
  'budget.c',
  'check.c',
  'checker.c',
  'colours.c',
  'cost/cost-map.c',
  'cost/items.c',
  'cost/trials.c',
  'effects.c',
  'explorer.c',
  'frame-cost.c',
  'gate.c',
  'memory.c',
  'objects.c',
  'palette.c',
  'problem.c',
  'reach.c',
  'sprites.c',
  'steps.c',
  'surface-map.c',
  'travel.c',
)

check_uses = [model_dep, engine_dep, pack_dep, preview_dep, export_dep]
check_dep = declare_dependency(
  link_with: static_library('check', check_sources, dependencies: check_uses),
  dependencies: check_uses,
)
