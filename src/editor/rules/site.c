#include "editor/rules/rules.h"

FkRuleSite
fk_rule_site_of (FkSession *session, const FkRecord *owner)
{
  return (FkRuleSite){ .document = fk_session_document (session),
                       .owner = owner,
                       .level = fk_session_level (session) };
}

/* A type or a tile may be meant for another level than the current one. */
char *
fk_rule_fault_at (const FkRuleSite *site, const FkRule *rule)
{
  FkRuleSite own = *site;
  if (site->owner->kind == FK_KIND_OBJECT_TYPE || site->owner->kind == FK_KIND_TILE)
    own.level = NULL;
  return fk_rule_find_fault (&own, rule);
}
