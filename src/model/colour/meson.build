model_sources += files('fit.c', 'fit-messages.c', 'needs.c', 'placing.c', 'reduce.c', 'ruled-stacks.c', 'stacks.c', 'unlisted.c', 'usage.c')
