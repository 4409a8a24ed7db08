executable('bench-project', 'bench-project.c', dependencies: [check_dep, pack_dep, preview_dep, store_dep])
executable('bench-revise', 'bench-revise.c', include_directories: test_includes, dependencies: [store_dep, support_dep])

if gtk_dep.found() and x11_deps[0].found() and x11_deps[1].found()
  executable('timed-editor', 'stopwatch.c', '../window/orders.c', '../window/probe.c',
    dependencies: [editor_dep, x11_deps, dependency('json-glib-1.0')],
  )
endif

if gtk_dep.found()
  executable('bench-compose', 'bench-compose.c', dependencies: editor_parts_dep)
endif
