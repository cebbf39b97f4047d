! SCOTCHFDGRAPHORDERSAVEMAP refuses the descriptor -1 of the ranks that write nothing. Run it with mpirun -n 2.
program reproduction
  implicit none
  include 'mpif.h'
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(100), ordering(100), strategy(SCOTCH_STRATDIM)
  integer(num) :: starts(2) = 1, arcs(1) = 0
  integer :: level, rank
  integer :: ierr

  call MPI_Init_thread(MPI_THREAD_MULTIPLE, level, ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call scotchfdgraphinit(graph, MPI_COMM_WORLD, ierr)
  call scotchfdgraphbuild(graph, 1_num, 1_num, 1_num, starts, starts(2), starts, starts, 0_num, 0_num, arcs, arcs, arcs, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfstratinit(strategy, ierr)
  call scotchfdgraphorderinit(graph, ordering, ierr)
  call scotchfdgraphordercompute(graph, ordering, strategy, ierr)
  if (ierr /= 0) call exit(77)
  open (10, status='scratch')
  call scotchfdgraphordersavemap(graph, ordering, merge(fnum(10), -1, rank == 0), ierr)
  if (ierr /= 0) call exit(1)
  call MPI_Finalize(ierr)
end program
