gtk_dep = dependency('gtk4', version: '>= 4.8', required: get_option('editor'))
if not gtk_dep.found()
  subdir_done()
endif

editor_sources = files(
  'application.c',
  'commands.c',
  'controls.c',
  'dialogs.c',
  'drawing.c',
  'gtk-faults.c',
  'job.c',
  'main.c',
  'record-item.c',
  'record-selection.c',
  'session-box.c',
  'session-choices.c',
  'session-lists.c',
  'session-tabs.c',
  'session-watch.c',
  'session.c',
  'settings.c',
  'window.c',
)
editor_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'fk_editor')
icons = meson.project_source_root() / 'data/icons'
editor_sources += gnome.compile_resources('icon-resources', icons / 'icons.gresource.xml',
  source_dir: icons,
  c_name: 'fk_icons',
)

editor_uses = [check_dep, export_dep, import_dep, model_dep, pack_dep, preview_dep, host_dep, store_dep]

foreach folder : ['art', 'canvas', 'effects', 'export', 'files', 'frame', 'import', 'preview', 'problems', 'rules', 'side', 'widgets']
  subdir(folder)
endforeach

editor_uses += gtk_dep

# All of the program, main() too, so that the window tests can link the same code with their probe.
editor_library = static_library('editor', editor_sources, dependencies: [editor_uses, example_dep])
editor_dep = declare_dependency(link_whole: editor_library, dependencies: editor_uses)
editor = executable('firkin-editor', dependencies: editor_dep, install: true, win_subsystem: 'windows')
