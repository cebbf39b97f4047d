"""The types and strides of the arrays that users of NumPy pass, as ways of a binding."""

from __future__ import annotations

from binding import Arguments, Code, Routine, Unsupported

# The prelude before it must import numpy, and name Scotch's integer type `Num`.
DEFINITIONS = '''\
def native(values):
    return None if values is None else numpy.array(values, dtype=Num)


def int32(values):
    fits = values is not None and all(abs(value) < 2**31 for value in values)
    return numpy.array(values, dtype=numpy.int32) if fits else native(values)


def narrowest(values):
    """Often without a sign, and of one byte."""
    if not values or max(map(abs, values)) >= 2**31:
        return native(values)
    least = min(values)
    return numpy.array(values, dtype=numpy.min_scalar_type(max(values) if least >= 0 else min(least, -max(values) - 1)))


def strided(values):
    """A column of a table. The other column holds zeros."""
    return None if values is None else numpy.column_stack([native(values), native([0] * len(values))])[:, 0]


def read_only(values):
    cells = native(values)
    if cells is not None:
        cells.flags.writeable = False
    return cells


def matrix_of(starts, arcs, loads):
    from scipy import sparse

    return sparse.csr_matrix((loads or [1] * len(arcs), arcs, starts), shape=(len(starts) - 1,) * 2)
'''

# Each puts another function in the place of the prelude's `array`.
ARRAY_WAYS = {
    name.replace("_", "-"): Code(f"array = {name}") for name in ["native", "int32", "narrowest", "strided", "read_only"]
}


def converting(code: Code, *lacks: str, needs: str = "arcs") -> Routine:
    """For a converter, which takes no base and none of `lacks`, and puts the neighbours in ascending order."""

    def choose(arguments: Arguments) -> Code:
        if arguments["base"] != 0 or any(arguments[name] is not None for name in ["ends", "labels", *lacks]):
            raise Unsupported
        if arguments[needs] is None or not is_plain(arguments):
            raise Unsupported
        return code

    return choose


def is_plain(arguments: Arguments) -> bool:
    """Whether it is a sound graph with an edge, whose loads a converter neither refuses nor drops."""
    starts, arcs, loads = arguments["starts"], arguments["arcs"], arguments["arcLoads"]
    if (
        not arcs
        or (starts[0], starts[-1], arguments["arcCount"]) != (0, len(arcs), len(arcs))
        or starts != sorted(starts)
    ):
        return False
    if (loads and (min(loads) < 1 or max(loads) == 1 or sum(loads) >= 2**63)) or min(
        arguments["vertexLoads"] or [0]
    ) < 0:
        return False
    owners = [vertex for vertex in range(len(starts) - 1) for _ in range(starts[vertex], starts[vertex + 1])]
    triples = list(zip(owners, arcs, loads or [1] * len(arcs)))
    is_simple = all(one != other for one, other, _ in triples) and len({*zip(owners, arcs)}) == len(arcs)
    return is_simple and triples == sorted((other, one, load) for one, other, load in triples)
