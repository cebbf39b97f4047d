/* SCOTCH_archLoad crashes on a file that ends after the name of the type. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Arch arch;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("cmplt\n", file);
  rewind(file);
  SCOTCH_archInit(&arch);
  return SCOTCH_archLoad(&arch, file) != 1;
}
