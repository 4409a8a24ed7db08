unit_tests += {
  'starter/test-example': [support_dep, store_dep, example_dep],
  'starter/test-starter': [support_dep, store_dep],
}

executable('find-replay', 'find-replay.c', dependencies: [store_dep, pack_dep, preview_dep, example_dep])
