/* SCOTCH_stratSave drops the parentheses that matter, so that "a and (b or c)" is saved as "(a and b) or c". */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[200] = "", again[200] = "";
  FILE *first = fmemopen(text, sizeof text, "w"), *second = fmemopen(again, sizeof again, "w");
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "/vert>1&(vert>2|vert>3)?s:g;")) return 77;
  if (!first || !second || SCOTCH_stratSave(&strategy, first) || fclose(first)) return 77;
  if (SCOTCH_stratGraphOrder(&strategy, text)) return 1;
  if (SCOTCH_stratSave(&strategy, second) || fclose(second)) return 77;
  printf("%s\n%s\n", text, again);
  return strcmp(text, again) != 0;
}
