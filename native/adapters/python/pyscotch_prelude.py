"""What the code of pyscotch_routines.py relies on. A reproducer starts with the part that it uses."""

DEFINITIONS = '''\
def array(values):
    return None if values is None else numpy.array(values, dtype=numpy.int64)


def file_with(text):
    """The path of a file that holds the text, and needs no removing."""
    descriptor = os.memfd_create("scotch")
    os.write(descriptor, text.encode("latin-1"))
    return descriptor, f"/proc/self/fd/{descriptor}"


def saved(save, *arguments):
    descriptor, path = file_with("")
    with open(descriptor, encoding="latin-1") as stream:
        save(path, *arguments)
        return stream.read()


def loaded(load, text, *arguments):
    descriptor, path = file_with(text)
    with open(descriptor):
        return load(path, *arguments)


def through_stream(routine, text, mode):
    """The status of a routine that takes a C stream, and the text that it leaves."""
    descriptor, path = file_with(text)
    with open(descriptor, encoding="latin-1") as stream:
        with pyscotch.graph.c_fopen(path, mode) as pointer:
            status = routine(pointer)
        return status, stream.read()


def arrays_of(graph):
    """Saving is the one way to read a whole graph back."""
    head, size, flags, *rows = (line.split() for line in saved(graph.save).splitlines())
    base = int(flags[0])
    labelled, arcs_loaded, loaded = (digit == "1" for digit in flags[1])
    rows = [[int(word) for word in row] for row in rows]
    labels = [row.pop(0) for row in rows] if labelled else None
    loads = [row.pop(0) for row in rows] if loaded else None
    bounds = numpy.cumsum([base] + [row.pop(0) for row in rows]).tolist()
    cells = [cell for row in rows for cell in row]
    arcs, arc_loads = (cells[1::2], cells[::2]) if arcs_loaded else (cells, None)
    if labels:
        arcs = [base + labels.index(label) for label in arcs]
    return base, bounds[:-1], bounds[1:], loads, labels, arcs, arc_loads


def edges_of(starts, arcs, loads):
    """Each edge once, with its load."""
    arcs_of = [(vertex, at) for vertex in range(len(starts) - 1) for at in range(starts[vertex], starts[vertex + 1])]
    return [(vertex, arcs[at], loads and loads[at]) for vertex, at in arcs_of if vertex < arcs[at]]


def network_of(starts, arcs, loads):
    """Its nodes have names, so that the converter must number them."""
    import networkx

    network = networkx.Graph()
    network.add_nodes_from(f"node {-vertex}" for vertex in range(len(starts) - 1))
    for one, other, load in edges_of(starts, arcs, loads):
        network.add_edge(f"node {-one}", f"node {-other}", **({"weight": load} if loads else {}))
    return network


def arcs_in_matrix(graph, base, loads):
    matrix = graph.to_scipy_sparse()
    return [base + int(column) for column in matrix.indices], loads and matrix.data.tolist()


def arcs_in_network(graph, base, starts, ends, arcs, loads):
    """NetworkX has an order of its own for the neighbours, so they are put in that of `arcs`."""
    rows = []
    for around, start, end in zip(graph.to_networkx().adj.values(), starts, ends):
        places = {arc - base: at for at, arc in enumerate(arcs[start - base : end - base])}
        rows += sorted(around.items(), key=lambda item: places.get(item[0], -1))
    return [base + node for node, _ in rows], loads and [data.get("weight") for _, data in rows]
'''
