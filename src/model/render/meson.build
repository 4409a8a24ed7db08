model_sources += files('outline.c', 'piece-image.c', 'plots.c', 'render.c', 'surface-names.c', 'surfaces.c', 'wireframe.c')
