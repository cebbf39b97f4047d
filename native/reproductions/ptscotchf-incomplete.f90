! ptscotchf.h lacks flags that ptscotch.h gives to C. Run it with mpirun -n 1.
program reproduction
  ! A name that the header does not declare gets this kind. A suffixed build has the name with its suffix.
  implicit integer(1) (s)
  include 'ptscotchf.h'

  if (max(kind(SCOTCH_STRATDEFAULT), kind(SCOTCH_STRATDEFAULT_32), kind(SCOTCH_STRATDEFAULT_64)) == 1) call exit(77)
  if (max(kind(SCOTCH_COARSENFOLD), kind(SCOTCH_COARSENFOLD_32), kind(SCOTCH_COARSENFOLD_64)) == 1) call exit(1)
  if (max(kind(SCOTCH_DMAPDIM), kind(SCOTCH_DMAPDIM_32), kind(SCOTCH_DMAPDIM_64)) == 1) call exit(1)
end program
