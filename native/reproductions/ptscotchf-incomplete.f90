! ptscotchf.h lacks flags that ptscotch.h gives to C. Run it with mpirun -n 1.
program reproduction
  ! A name that the header does not declare gets this kind.
  implicit integer(1) (s)
  include 'ptscotchf.h'

  if (kind(SCOTCH_STRATDEFAULT) == 1) call exit(77)
  if (kind(SCOTCH_COARSENFOLD) == 1 .or. kind(SCOTCH_DMAPDIM) == 1) call exit(1)
end program
