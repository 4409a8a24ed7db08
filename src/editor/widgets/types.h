#pragma once

/* Registers the shared widgets' types, so that templates can name them. */
void fk_widget_types_ensure (void);
