! SCOTCHFSTRATGRAPHORDERBUILD takes the flags for the number of levels, so SCOTCH_STRATDISCONNECTED is lost.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(SCOTCH_GRAPHDIM), strategy(SCOTCH_STRATDIM)
  integer(num) :: starts(3) = 1, arcs(1) = 0, permutation(2), inverse(2), blocks, ranges(3), tree(2)
  integer :: ierr

  call scotchfgraphinit(graph, ierr)
  call scotchfgraphbuild(graph, 1_num, 2_num, starts, starts(2), starts, starts, 0_num, arcs, arcs, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfstratinit(strategy, ierr)
  call scotchfstratgraphorderbuild(strategy, int(SCOTCH_STRATDISCONNECTED, num), 0_num, 0.05d0, ierr)
  call scotchfgraphorder(graph, strategy, permutation, inverse, blocks, ranges, tree, ierr)
  if (ierr /= 0) call exit(77)
  ! In C, each of the two components gets a block.
  if (blocks /= 2) call exit(1)
end program
