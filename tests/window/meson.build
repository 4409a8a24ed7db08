if not gtk_dep.found()
  subdir_done()
endif

x11_deps = [dependency('gtk4-x11', required: false), dependency('x11', required: false)]
if x11_deps[0].found() and x11_deps[1].found()
  executable('probed-editor', 'orders.c', 'probe.c',
    dependencies: [editor_dep, x11_deps, dependency('json-glib-1.0')],
  )
  executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
endif

# Linked as a plain library, the editor gives a program only the files that it calls.
editor_parts_dep = declare_dependency(link_with: editor_library, dependencies: editor_uses)
unit_tests += {
  'window/test-composer': [editor_parts_dep, support_dep],
  'window/test-icons': editor_parts_dep,
  'window/test-chunk-cache': [editor_parts_dep, support_dep],
}
