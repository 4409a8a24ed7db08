#include "preview/amiga-chips.h"

static void
append_register (GString *text, guint name)
{
  static const struct {
    guint name;
    const char *text;
  } known[] = {
    { FK_FMODE, "FMODE" },     { FK_DIWSTRT, "DIWSTRT" }, { FK_DIWSTOP, "DIWSTOP" },
    { FK_DDFSTRT, "DDFSTRT" }, { FK_DDFSTOP, "DDFSTOP" }, { FK_BPLCON0, "BPLCON0" },
    { FK_BPLCON1, "BPLCON1" }, { FK_BPLCON2, "BPLCON2" }, { FK_BPLCON3, "BPLCON3" },
    { FK_BPLCON4, "BPLCON4" }, { FK_BPL1MOD, "BPL1MOD" }, { FK_BPL2MOD, "BPL2MOD" },
    { FK_DMACON, "DMACON" },   { FK_COP2LC, "COP2LCH" },  { FK_COP2LC + 2, "COP2LCL" },
    { FK_COPJMP2, "COPJMP2" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i].name == name) {
      g_string_append (text, known[i].text);
      return;
    }
  if (name >= FK_COLOR00)
    g_string_append_printf (text, "COLOR%02u", (name - FK_COLOR00) / 2);
  else if (name >= FK_SPR0PTH)
    g_string_append_printf (text, "SPR%uPT%c", (name - FK_SPR0PTH) / 4, name % 4 == 0 ? 'H' : 'L');
  else
    g_string_append_printf (text, "BPL%uPT%c", (name - FK_BPL1PTH) / 4 + 1, name % 4 == 0 ? 'H' : 'L');
}

char *
fk_amiga_model_list_copper (const FkModel *model, FkAddress copper_list)
{
  GString *text = g_string_new (NULL);
  for (FkCopperWalk walk = { copper_list };;) {
    gboolean goes_on = fk_copper_walk_next (&walk, model);
    guint first = walk.first;
    g_string_append_printf (text, "$%04X,$%04X  ", first, walk.second);
    if (!goes_on)
      return g_string_free (g_string_append (text, "END\n"), FALSE);
    if (first & 1)
      g_string_append_printf (text, "WAIT %u, $%02X", first >> 8, first & 0xfe);
    else
      append_register (g_string_append (text, "MOVE "), first);
    g_string_append_c (text, '\n');
  }
}
