sample_dep = declare_dependency(
  link_with: static_library('sample', 'sample.c', include_directories: test_includes, dependencies: store_dep),
  dependencies: [store_dep, support_dep],
)

foreach name : ['database', 'files', 'journal', 'kills', 'mutations', 'round-trip', 'text']
  unit_tests += {'store/test-' + name: [sample_dep]}
endforeach
unit_tests += {'store/test-interruptions': [support_dep, declare_dependency(compile_args: '-D_GNU_SOURCE')]}
