#include "editor/widgets/types.h"

#include "editor/widgets/choice.h"
#include "editor/widgets/colour-choice.h"
#include "editor/widgets/colour-mixer.h"
#include "editor/widgets/form-row.h"
#include "editor/widgets/form.h"
#include "editor/widgets/icon-button.h"
#include "editor/widgets/note.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/picture-area.h"
#include "editor/widgets/problem-mark.h"
#include "editor/widgets/text-entry.h"

void
fk_widget_types_ensure (void)
{
  g_type_ensure (FK_TYPE_CHOICE);
  g_type_ensure (FK_TYPE_COLOUR_CHOICE);
  g_type_ensure (FK_TYPE_COLOUR_MIXER);
  g_type_ensure (FK_TYPE_FORM);
  g_type_ensure (FK_TYPE_FORM_ROW);
  g_type_ensure (FK_TYPE_ICON_BUTTON);
  g_type_ensure (FK_TYPE_NOTE);
  g_type_ensure (FK_TYPE_NUMBER_ENTRY);
  g_type_ensure (FK_TYPE_PICTURE_AREA);
  g_type_ensure (FK_TYPE_PROBLEM_MARK);
  g_type_ensure (FK_TYPE_TEXT_ENTRY);
}
