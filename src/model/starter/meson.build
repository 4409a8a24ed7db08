model_sources += files('objects.c', 'props.c', 'starter.c', 'tiles.c')
