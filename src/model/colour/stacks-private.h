/* What stacks.c shares with ruled-stacks.c, which adds the stacks that rules can make. */
#pragma once

#include "model/colour/stacks.h"

typedef struct FkStackSearch FkStackSearch;

/* The number of the stack that these cells make, one for each layer. It is added if it is new. */
guint fk_stack_search_add (FkStackSearch *search, const FkCell *cells, guint place);

void fk_stacks_follow_rules (FkStacks *stacks, FkDocument *document, FkStackSearch *search);
