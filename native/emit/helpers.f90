! Helpers for an emitted Fortran program. Blank lines part them, and a program gets only those that it names.

  subroutine require(holds, failure)
    logical, intent(in) :: holds
    character(*), intent(in) :: failure
    if (holds) return
    write (0, '(2a)') 'DEFECT: ', failure
    call exit(1)
  end subroutine

  ! With more threads, two runs of a sound call may differ.
  subroutine useOneThread()
    interface
      subroutine setenv(name, text, replaces) bind(C)
        import
        character(kind=c_char) :: name(*), text(*)
        integer(c_int), value :: replaces
      end subroutine
    end interface
    call setenv('SCOTCH_PTHREAD_NUMBER' // c_null_char, '1' // c_null_char, 1_c_int)
  end subroutine

  ! Adds an output to what the run has seen.
  subroutine note(name, cells)
    character(*), intent(in) :: name
    class(*), intent(in) :: cells(:)
    character(40 * size(cells)) :: line
    if (size(cells) == 0) return
    select type (cells)
    type is (integer(4)); write (line, '(*(1x, i0))') cells
    type is (integer(8)); write (line, '(*(1x, i0))') cells
    type is (real(8)); write (line, '(*(1x, g0))') cells
    end select
    seen = seen // name // trim(line) // nl
  end subroutine

  function scratchName(number) result(name)
    integer, intent(in) :: number
    character(40) :: name
    write (name, '(a, i0, a, i0)') 'case.', getpid(), '.', number
  end function

  ! A unit at the start of a file that holds the text.
  integer function unitWith(number, text) result(unit)
    integer, intent(in) :: number
    character(*), intent(in) :: text
    open (newunit=unit, file=scratchName(number), access='stream', status='replace')
    write (unit) text
    close (unit)
    open (newunit=unit, file=scratchName(number), access='stream', status='old')
  end function

  ! Closes the unit, and gives what its file holds.
  function textOf(number, unit) result(text)
    integer, intent(in) :: number, unit
    character(:), allocatable :: text
    integer :: again, bytes
    close (unit)
    open (newunit=again, file=scratchName(number), access='stream', status='old')
    inquire (again, size=bytes)
    allocate (character(bytes) :: text)
    read (again) text
    close (again, status='delete')
  end function

  type(c_ptr) function streamOf(unit, mode)
    integer, intent(in) :: unit
    character(*), intent(in) :: mode
    interface
      integer(c_int) function dup(descriptor) bind(C)
        import
        integer(c_int), value :: descriptor
      end function
      type(c_ptr) function fdopen(descriptor, mode) bind(C)
        import
        integer(c_int), value :: descriptor
        character(kind=c_char) :: mode(*)
      end function
    end interface
    streamOf = fdopen(dup(fnum(unit)), mode // c_null_char)
  end function

  subroutine closeStream(stream)
    type(c_ptr), intent(in) :: stream
    interface
      subroutine fclose(stream) bind(C)
        import
        type(c_ptr), value :: stream
      end subroutine
    end interface
    call fclose(stream)
  end subroutine

  function textAt(address) result(text)
    type(c_ptr), intent(in) :: address
    character(:), allocatable :: text
    character(kind=c_char), pointer :: characters(:)
    call c_f_pointer(address, characters, [1000])
    text = ''
    do while (characters(len(text) + 1) /= c_null_char)
      text = text // characters(len(text) + 1)
    end do
  end function

  ! The address of origin(at), however far that is from the array.
  type(c_ptr) function addressOf(origin, at, bytes)
    type(c_ptr), intent(in) :: origin
    integer(idx), intent(in) :: at
    integer, intent(in) :: bytes
    addressOf = transfer(transfer(origin, 0_c_intptr_t) + (at - 1_c_intptr_t) * bytes, origin)
  end function

  function numsAt(address, cells) result(copy)
    type(c_ptr), intent(in) :: address
    integer(8), intent(in) :: cells
    integer(num), allocatable :: copy(:)
    integer(num), pointer :: array(:)
    call c_f_pointer(address, array, [max(cells, 0_8)])
    copy = array
  end function

  function doublesAt(address, cells) result(copy)
    type(c_ptr), intent(in) :: address
    integer(8), intent(in) :: cells
    real(8), allocatable :: copy(:)
    real(8), pointer :: array(:)
    call c_f_pointer(address, array, [max(cells, 0_8)])
    copy = array
  end function

  ! MPICH's handles are the same in C and in Fortran. Open MPI converts them.
  integer(c_intptr_t) function handleInC(handle, converter)
    integer, intent(in) :: handle
    character(*), intent(in) :: converter
    interface
      type(c_funptr) function dlsym(library, name) bind(C)
        import
        type(c_ptr), value :: library
        character(kind=c_char) :: name(*)
      end function
    end interface
    abstract interface
      integer(c_intptr_t) function conversion(handle) bind(C)
        import
        integer(c_int), value :: handle
      end function
    end interface
    procedure(conversion), pointer :: convert
    handleInC = handle
    if (MPI_COMM_WORLD /= 0) return
    call c_f_procpointer(dlsym(c_null_ptr, converter // c_null_char), convert)
    handleInC = convert(handle)
  end function
