/* Object types, and their placements in a level.
 * A value out of its range or a link to nothing is kept as it is, for the checks to report. */
#pragma once

#include "engine/terms.h"
#include "model/records/rule.h"

typedef enum {
  FK_PARAMETER_INTEGER,
  FK_PARAMETER_BOOLEAN,
  FK_PARAMETER_CHOICE,   /* the value is an index into `choices` */
  FK_PARAMETER_POINT,    /* in map pixels; the only kind with a `value_y` */
  FK_PARAMETER_LINK,     /* the value is the id of a placement in the same level, or 0 */
  FK_PARAMETER_TEXT,     /* the only kind with a `text` */
  FK_PARAMETER_FRACTION, /* in 1/FK_FRACTION_ONE */
  FK_PARAMETER_TILE,     /* the value is an id, or 0 */
  FK_PARAMETER_LEVEL,    /* likewise */
  FK_PARAMETER_FAR_LINK, /* likewise, of a placement in any level */
  FK_N_PARAMETER_KINDS
} FkParameterKind;

typedef struct {
  char *name;
  int kind;     /* FkParameterKind */
  int min, max; /* of an integer */
  GStrv choices;
  int value, value_y; /* unless a placement sets its own */
  char *text;         /* likewise */
} FkParameter;

typedef struct {
  FkRecord record;
  char *name;
  FkId sprite; /* 0 makes it data only: the editor shows a marker and the machine nothing */
  int plotter; /* FkPlotter */
  int priority;
  int motion; /* FkMotion */
  int touch;  /* FkTouch */
  gboolean casts_shadow;
  gboolean prefers_hardware; /* the Amiga's sprites, and so the top priority on every target */

  int hit_points; /* 0 if it cannot be destroyed */
  int score;      /* for collecting or destroying it */
  int damage;     /* the energy that its touch takes, or the hit points that it takes as the hero's shot */
  FkId shot;      /* the type that it fires, or 0 */
  int aim;        /* FkAim */
  int reload;     /* the ticks between its shots; 0 for the usual time */
  FkId explosion; /* the type that plays its cycle once where it is destroyed, or 0 */

  GArray *parameters; /* FkParameter */
  GArray *rules;      /* FkRule */
} FkObjectType;

/* A placement's own value for a parameter of its type or of its motion. */
typedef struct {
  char *name;
  int value, value_y;
  char *text;
} FkSetting;

typedef struct {
  FkRecord record;
  char *name;
  FkId type;                     /* never 0 */
  int x, y;                      /* the top left of its box, in map pixels */
  int width, height;             /* of the region that a data-only object marks; 0 for a point */
  gboolean mirrored;             /* left to right; a walker then starts to the left */
  FkId sprite;                   /* 0 for the type's */
  int plotter, priority, motion; /* each may be FK_INHERIT */
  GArray *settings;              /* FkSetting */
  GArray *path;                  /* FkPoint, from x and y: the places it visits after its own */
  gboolean path_closed;          /* go round, instead of there and back */
  GArray *rules;                 /* FkRule */
} FkPlacement;

extern const FkSchema fk_object_type_schema;
extern const FkSchema fk_parameter_schema;
extern const FkSchema fk_placement_schema;
extern const FkSchema fk_setting_schema;
extern const FkSchema fk_point_schema;

/* As files spell them; NULL-terminated. */
extern const char *const fk_plotter_names[];
extern const char *const fk_motion_names[];
extern const char *const fk_touch_names[];

/* NULL if there is none of that name. */
const FkParameter *fk_object_type_find_parameter (const FkObjectType *type, const char *name);
/* The kind of record whose id such a parameter's value is, or FK_N_KINDS. */
FkKind fk_parameter_refers_to (FkParameterKind kind);
/* The words that it takes in an export: two for a point or a far link, and otherwise one. */
guint fk_parameter_n_values (const FkParameter *parameter);
guint fk_object_type_n_values (const FkObjectType *type);
const FkSetting *fk_placement_find_setting (const FkPlacement *placement, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkObjectType, fk_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPlacement, fk_record_unref)
