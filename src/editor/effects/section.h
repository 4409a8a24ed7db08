/* What the sections of the effects page share. Each is a panel about the current level. */
#pragma once

#include "editor/widgets/panel.h"
#include "editor/widgets/widgets.h"
#include "model/effects.h"

/* For an FkPanelClass. */
#define FK_WATCH_SECTION FK_WATCH_COLOURS " edited::project settled"

typedef struct {
  FkPanel panel;
  GtkWidget *on_atari;
  FkFit fit;
  gboolean fits;
  FkLevel *fitted_level;
  guint64 fitted_revision;
} FkSection;

/* Its class clears it with fk_section_clear(). */
gpointer fk_section_new (const FkPanelClass *class, FkSession *session);
void fk_section_clear (FkPanel *section);

const FkLevel *fk_section_level (gconstpointer section);
/* The start of showing one: says what an Atari shows instead, if that is the target. Returns the level, and
 * without one there is no more to do. */
const FkLevel *fk_section_show (gpointer section, const char *on_atari);
/* What the target makes of the level; FALSE on an Atari, or if its colours cannot be fitted. Fitting reads
 * the whole map, so during a drag this goes by the colours as they were before. */
gboolean fk_section_find_effects (gpointer section, FkEffects *effects);

/* Two forms side by side. */
GtkWidget *fk_section_pair (GtkWidget *left, GtkWidget *right);

GtkWidget *fk_gradients_section_new (FkSession *session);
GtkWidget *fk_panel_section_new (FkSession *session);
GtkWidget *fk_water_section_new (FkSession *session);
GtkWidget *fk_sprites_section_new (FkSession *session);
