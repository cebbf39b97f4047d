! SCOTCHFMESHBUILD takes the bases for the counts, and the counts for the bases.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: mesh(SCOTCH_MESHDIM)
  integer(num) :: starts(5) = [1, 4, 5, 6, 7], arcs(6) = [2, 3, 4, 1, 1, 1], elements, nodes, edges
  integer :: ierr

  call scotchfmeshinit(mesh, ierr)
  call scotchfmeshbuild(mesh, 1_num, 2_num, 1_num, 3_num, starts, starts(2), starts, starts, starts, 6_num, arcs, ierr)
  if (ierr /= 0) call exit(1)
  call scotchfmeshsize(mesh, elements, nodes, edges)
  if (elements /= 1 .or. nodes /= 3) call exit(1)
end program
