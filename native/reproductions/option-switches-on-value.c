/* Turning deterministic mode on does not turn the fixed seed back on. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Context context;
  SCOTCH_Num fixedSeed;

  if (SCOTCH_contextInit(&context) || SCOTCH_contextOptionSetNum(&context, SCOTCH_OPTIONNUMRANDOMFIXEDSEED, 0) ||
      SCOTCH_contextOptionSetNum(&context, SCOTCH_OPTIONNUMDETERMINISTIC, 1) ||
      SCOTCH_contextOptionGetNum(&context, SCOTCH_OPTIONNUMRANDOMFIXEDSEED, &fixedSeed))
    return 77;
  printf("the fixed seed option is %d\n", (int)fixedSeed);
  return fixedSeed != 1;
}
