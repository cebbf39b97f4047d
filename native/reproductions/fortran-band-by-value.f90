! SCOTCHFDGRAPHBAND takes the addresses of two numbers for the numbers. Run it with mpirun -n 1.
program reproduction
  implicit none
  include 'mpif.h'
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(100), band(100)
  integer(num) :: starts(2) = 1, arcs(1) = 0, seeds(1) = 1, sizes(4)
  integer :: level, rank
  integer :: ierr

  call MPI_Init_thread(MPI_THREAD_MULTIPLE, level, ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call scotchfdgraphinit(graph, MPI_COMM_WORLD, ierr)
  call scotchfdgraphbuild(graph, 1_num, 1_num, 1_num, starts, starts(2), starts, starts, 0_num, 0_num, arcs, arcs, arcs, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfdgraphinit(band, MPI_COMM_WORLD, ierr)
  call scotchfdgraphband(graph, 1_num, seeds, 1_num, band, ierr)
  if (ierr /= 0) call exit(1)
  call scotchfdgraphsize(band, sizes(1), sizes(2), sizes(3), sizes(4))
  if (sizes(1) /= 1) call exit(1)
  call MPI_Finalize(ierr)
end program
