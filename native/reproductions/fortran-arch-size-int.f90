! SCOTCHFARCHSIZE writes 32 bits of the SCOTCH_Num that the manual gives it.
program reproduction
  implicit none
  include 'scotchf.h'
  integer, parameter :: num = SCOTCH_NUMSIZE
  double precision :: arch(SCOTCH_ARCHDIM)
  integer(num) :: terminals = -1
  integer :: ierr

  call scotchfarchinit(arch, ierr)
  call scotchfarchcmplt(arch, 3_num, ierr)
  if (ierr /= 0) call exit(77)
  call scotchfarchsize(arch, terminals)
  if (terminals /= 3) call exit(1)
end program
