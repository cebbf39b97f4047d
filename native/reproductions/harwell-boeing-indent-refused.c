/* SCOTCH_graphGeomLoadHabo refuses a Fortran format that skips a column, such as (1X,15I5). */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "A matrix                                                                KEY\n"
                "             2             1             1             0             0\n"
                "PSA                        2             2             1             0\n"
                "(1X,15I5)       (1X,15I5)\n"
                "     1    2    2\n"
                "     2\n";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Graph graph;

  if (!file || SCOTCH_graphInit(&graph)) return 77;
  return SCOTCH_graphGeomLoadHabo(&graph, NULL, file, NULL, "0") != 0;
}
