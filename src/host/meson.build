host_uses = [base_dep, pack_dep, preview_dep]
host_dep = declare_dependency(
  link_with: static_library('host', 'game-process.c', 'protocol.c', 'stamp.c', dependencies: host_uses),
  dependencies: host_uses,
)
