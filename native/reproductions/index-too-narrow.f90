! With a 32-bit SCOTCH_Idx, SCOTCHFGRAPHDATA cannot reach a large array on the heap from one in static memory.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(SCOTCH_GRAPHDIM)
  integer(num), allocatable :: starts(:)
  integer(num), save :: origin(1), arcs(1)
  integer(num) :: base, vertices, edges
  integer(SCOTCH_IDXSIZE) :: first, others(5)
  integer :: ierr

  starts = spread(1_num, 1, 1000001)
  call scotchfgraphinit(graph, ierr)
  call scotchfgraphbuild(graph, 1_num, 1000000_num, starts, starts(2), starts, starts, 0_num, arcs, arcs, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfgraphdata(graph, origin, base, vertices, first, others(1), others(2), others(3), edges, others(4), others(5))
  if (loc(origin) + (first - 1_8) * num /= loc(starts)) call exit(1)
end program
