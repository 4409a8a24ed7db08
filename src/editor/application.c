#include "editor/application.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "editor/commands.h"
#include "editor/gtk-faults.h"
#include "editor/preview/game-trust.h"
#include "editor/rules/rules.h"
#include "editor/settings.h"
#include "editor/widgets/types.h"
#include "editor/window.h"

struct _FkApplication {
  GtkApplication parent;
  gboolean opens_example;
  char *game; /* its path, or NULL */
};

G_DEFINE_FINAL_TYPE (FkApplication, fk_application, GTK_TYPE_APPLICATION)

static void
fk_application_startup (GApplication *application)
{
  fk_avoid_gtk_faults ();
  G_APPLICATION_CLASS (fk_application_parent_class)->startup (application);
  fk_widget_types_ensure ();
  g_type_ensure (FK_TYPE_RULE_LIST);
  g_type_ensure (FK_TYPE_WAVE_SLIDER);
  gtk_window_set_default_icon_name (FK_APP_ID);

  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/org/firkin/Firkin/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
fk_application_shutdown (GApplication *application)
{
  fk_settings_save ();
  g_clear_pointer (&FK_APPLICATION (application)->game, g_free);
  G_APPLICATION_CLASS (fk_application_parent_class)->shutdown (application);
}

static void
fk_application_activate (GApplication *application)
{
  FkWindow *window = fk_window_new (GTK_APPLICATION (application), NULL);
  if (FK_APPLICATION (application)->opens_example)
    fk_commands_run (fk_window_session (window), "platform-example");
  if (FK_APPLICATION (application)->game != NULL)
    fk_session_notice (fk_window_session (window), "%s",
                       _ ("--game goes with a project's file. Open one, and use Preview ▸ Choose Game."));
  fk_window_offer_recovery (window);
}

static void
fk_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  const char *path = FK_APPLICATION (application)->game;
  g_autoptr (GFile) game = path != NULL ? g_file_new_for_path (path) : NULL;
  for (int i = 0; i < n_files; i++) {
    if (game != NULL)
      fk_game_name (files[i], game);
    FkWindow *window = fk_window_new (GTK_APPLICATION (application), files[i]);
    if (i == 0)
      fk_window_offer_recovery (window);
  }
}

static int
fk_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  FK_APPLICATION (application)->opens_example = g_variant_dict_contains (options, "example");
  g_variant_dict_lookup (options, "game", "^ay", &FK_APPLICATION (application)->game);
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("firkin-editor %s\n", FK_VERSION);
  return EXIT_SUCCESS;
}

static void
fk_application_class_init (FkApplicationClass *class)
{
  GApplicationClass *application = G_APPLICATION_CLASS (class);
  application->startup = fk_application_startup;
  application->shutdown = fk_application_shutdown;
  application->activate = fk_application_activate;
  application->open = fk_application_open;
  application->handle_local_options = fk_application_handle_local_options;
}

static void
fk_application_init (FkApplication *self)
{
  GApplication *application = G_APPLICATION (self);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application,
      _ ("Edit levels for Amiga and Atari ST games. A FILE is a project, or a map or picture to import."));
  g_application_add_main_option (application, "example", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Open the platform example"), NULL);
  g_application_add_main_option (application, "game", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
                                 _ ("Play-test the project with your own game, from its desktop build"),
                                 _ ("FILE"));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

FkApplication *
fk_application_new (void)
{
  g_set_application_name ("Firkin");
  /* A process for each launch, so that one project's crash leaves the others alone. */
  return g_object_new (FK_TYPE_APPLICATION, "application-id", FK_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
