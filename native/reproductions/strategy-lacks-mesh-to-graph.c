/* The manual's mesh-to-graph separation method v is only compiled into debug builds. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "n{sep=h,ole=s,ose=s}")) return 77;
  return SCOTCH_stratMeshOrder(&strategy, "n{sep=v{strat=h},ole=s,ose=s}") != 0;
}
