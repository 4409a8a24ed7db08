# A program that uses this finds the examples at resource:///org/firkin/Firkin/examples.
example_dep = declare_dependency(
  sources: gnome.compile_resources('example-resources', 'examples.gresource.xml', c_name: 'fk_example'),
  dependencies: gio_dep,
)
