! SCOTCHFMESHGEOMLOADHABO passes a null pointer for its string, which the reader then reads.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: mesh(SCOTCH_MESHDIM), geometry(SCOTCH_GEOMDIM)
  integer :: ierr

  call scotchfmeshinit(mesh, ierr)
  call scotchfgeominit(geometry, ierr)
  open (10, status='scratch')
  ! An empty file must only be refused.
  call scotchfmeshgeomloadhabo(mesh, geometry, fnum(10), fnum(10), '0', ierr)
end program
