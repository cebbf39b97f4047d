"""What the code of scotchpy_routines.py relies on. A reproducer starts with the part that it uses."""

PRELUDE = '''
import ctypes
import os

import numpy
import scotchpy
from scotchpy.archDom import ArchDom

Num = getattr(ctypes, f"c_int{8 * scotchpy.num_sizeof()}")
BLANK = -1234567891  # Marks a cell that nothing has written.


def plain(cells):
    return None if cells is None else [int(cell) for cell in cells]


def array(cells):
    """ScotchPy hands Scotch such an array itself, and a copy of any other."""
    return None if cells is None else numpy.array(cells, dtype=Num)


def blank(count):
    return (Num * count)(*[BLANK] * count)


def refresh(outputs):
    """Brings each list up to date with the cells that Scotch writes to."""
    for values, cells in outputs:
        values[:] = plain(cells)
    return [values for values, _ in outputs]


def build(target, *arguments):
    """`build` also checks what it has built. That verdict is left to a call of `check`."""
    try:
        target.build(*arguments)
    except (scotchpy.LibraryError, ValueError) as error:
        if "Graph check revealed" not in str(error) and "Mesh is not valid" not in str(error):
            raise


def bounds(starts, ends, count):
    """Where the arcs of each vertex start and end. A compact graph has no array of ends."""
    if starts is None:
        return None, None
    return plain(starts[:count]), plain(starts[1 : count + 1] if ends is None else ends[:count])


def coarsened(method, *arguments):
    """The status that C would give, and the method's result."""
    try:
        return 0, method(*arguments)
    except scotchpy.CannotCoarsen:
        return 1, None


def scratch_file():
    return open(os.memfd_create("scotch"), "w+", encoding="latin-1", newline="")


def load(text, method, *arguments):
    with scratch_file() as stream:
        stream.write(text)
        stream.seek(0)
        method(stream, *arguments)


def saved(method, *arguments):
    with scratch_file() as stream:
        method(stream, *arguments)
        stream.seek(0)
        return stream.read()
'''
