model_sources += files('counters.c', 'edits.c', 'effects.c', 'ready-made.c', 'rules.c', 'sentences.c', 'spawns.c', 'vocabulary.c')
