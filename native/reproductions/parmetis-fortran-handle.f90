! ParMETIS_V3_NodeND takes a Fortran communicator for a C one, which Open MPI's is not. Run it with mpirun -n 1.
program reproduction
  implicit none
  include 'mpif.h'
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  integer(num) :: firsts(2) = [1, 2], starts(2) = 1, arcs(1) = 0, options(3) = 0, order(1) = 0, sizes(2)
  integer :: level, rank
  integer :: ierr

  call MPI_Init_thread(MPI_THREAD_MULTIPLE, level, ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call parmetis_v3_nodend(firsts, starts, arcs, 1_num, options, order, sizes, MPI_COMM_WORLD)
  if (order(1) /= 1) call exit(1)
  call MPI_Finalize(ierr)
end program
