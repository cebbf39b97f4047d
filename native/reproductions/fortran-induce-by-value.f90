! SCOTCHFGRAPHINDUCELIST takes the address of the count for the count.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(SCOTCH_GRAPHDIM), induced(SCOTCH_GRAPHDIM)
  integer(num) :: starts(3) = [1, 2, 3], arcs(2) = [2, 1], list(1) = 2, vertices, edges
  integer :: ierr

  call scotchfgraphinit(graph, ierr)
  call scotchfgraphinit(induced, ierr)
  call scotchfgraphbuild(graph, 1_num, 2_num, starts, starts(2), starts, starts, 2_num, arcs, arcs, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfgraphinducelist(graph, 1_num, list, induced, ierr)
  if (ierr /= 0) call exit(1)
  call scotchfgraphsize(induced, vertices, edges)
  if (vertices /= 1) call exit(1)
end program
