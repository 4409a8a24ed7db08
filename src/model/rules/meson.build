model_sources += files('counters.c', 'rules.c', 'sentences.c', 'spawns.c', 'vocabulary.c')
