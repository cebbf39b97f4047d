"""What the code of scotchpy_routines.py relies on. A reproducer starts with the part that it uses."""

IMPORTS = """\
import ctypes
import os

import numpy
import scotchpy
from scotchpy.archDom import ArchDom
from scotchpy.geom import Geom

Num = getattr(ctypes, f"c_int{8 * scotchpy.num_sizeof()}")
BLANK = -1234567891  # Marks a cell that nothing has written.
"""

DEFINITIONS = '''\
def plain(cells):
    return None if cells is None else [int(cell) for cell in cells]


def array(cells):
    """ScotchPy takes any iterable, and its examples pass lists."""
    return plain(cells)


def blank(count):
    return (Num * count)(*[BLANK] * count)


def refresh(outputs):
    """Brings each list up to date with the cells that Scotch writes to."""
    for values, cells in outputs:
        values[:] = plain(cells)
    return [values for values, _ in outputs]


def build(target, *arguments):
    """`build` also checks what it has built. Where the graph itself is at fault, that is left to a call of `check`."""
    try:
        target.build(*arguments)
    except (scotchpy.LibraryError, ValueError) as error:
        if "Graph check revealed" not in str(error) and "Mesh is not valid" not in str(error):
            raise
        if isinstance(target, scotchpy.Graph) and is_sound(*arguments):
            raise


def is_sound(*arguments):
    try:
        scotchpy.build_graph(*(plain(one) if isinstance(one, numpy.ndarray) else one for one in arguments))
    except scotchpy.LibraryError:
        return False
    return True


def bounds(starts, ends, count):
    """Where the arcs of each vertex start and end. A compact graph has no array of ends."""
    if starts is None:
        return None, None
    return plain(starts[:count]), plain(starts[1 : count + 1] if ends is None else ends[:count])


def take_arcs_from(network, base, starts, ends, arcs, loads):
    """NetworkX has an order of its own for the neighbours, so they are put in that of `arcs`."""
    for vertex, (start, end) in enumerate(zip(starts or [], ends or []), base):
        run = slice(start - base, end - base)
        places = {arc: at for at, arc in enumerate(arcs[run])}
        row = sorted(network.adj[vertex].items(), key=lambda item: places.get(item[0], -1))
        arcs[run] = [int(node) for node, _ in row]
        if loads:
            loads[run] = [int(data["weight"]) for _, data in row]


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


def load_both(text, geometry_text, method, geometry, options):
    with scratch_file() as stream, scratch_file() as geometry_stream:
        for one, content in [(stream, text), (geometry_stream, geometry_text)]:
            one.write(content or "")
            one.seek(0)
        method(geometry or Geom(), stream, geometry_stream, (options or "").encode())


def saved_both(method, geometry, options):
    with scratch_file() as geometry_stream:
        text = saved(lambda stream: method(geometry or Geom(), stream, geometry_stream, (options or "").encode()))
        geometry_stream.seek(0)
        return text, geometry_stream.read()


def saved(method, *arguments):
    with scratch_file() as stream:
        method(stream, *arguments)
        stream.seek(0)
        return stream.read()
'''
