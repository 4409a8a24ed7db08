#include "engine/world/swarm.h"

void
fk_swarm_move (const FkSwarm *swarm)
{
  for (FkSwarmer *member = swarm->members; member <= swarm->last; member++)
    fk_swarm_bounce (swarm, member);
}
