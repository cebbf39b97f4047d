! SCOTCHFGRAPHGEOMLOADHABO ignores its string, and so loads the first matrix of a file whichever is asked for.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: graph(SCOTCH_GRAPHDIM), geometry(SCOTCH_GEOMDIM)
  integer(num) :: vertices, edges
  integer :: order
  integer :: ierr

  ! Two diagonal matrices, of order 1 and 2.
  open (10, file='matrices.hb', status='replace')
  do order = 1, 2
    write (10, '(a72, a8)') 'A matrix', 'KEY'
    write (10, '(5i14)') 2, 1, 1, 0, 0
    write (10, '(a3, 11x, 4i14)') 'PSA', order, order, order, 0
    write (10, '(a6, 10x, a6, 50x, a)') '(16I5)', '(16I5)', ' '
    write (10, '(16i5)') [(ierr, ierr = 1, order + 1)]
    write (10, '(16i5)') [(ierr, ierr = 1, order)]
  end do
  close (10)
  open (10, file='matrices.hb', status='old')
  call scotchfgraphinit(graph, ierr)
  call scotchfgeominit(geometry, ierr)
  call scotchfgraphgeomloadhabo(graph, geometry, fnum(10), fnum(10), '1', ierr)
  close (10, status='delete')
  if (ierr /= 0) call exit(77)
  call scotchfgraphsize(graph, vertices, edges)
  if (vertices /= 2) call exit(1)
end program
