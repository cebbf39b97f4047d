"""ScotchPy's calls for each routine. docs/bindings.md says why contexts and geometries are left out."""

from __future__ import annotations

from binding import Arguments, Code, Routine, Unsupported

PRELUDE = '''
import ctypes
import tempfile

import numpy
import scotchpy

Num = scotchpy.common.proper_int
BLANK = -123456789


def array(cells):
    return None if cells is None else numpy.array(cells, dtype=Num)


def blank(length):
    return (Num * length)(*[BLANK] * length)


def plain(cells):
    return None if cells is None else [None if cell == BLANK else int(cell) for cell in cells]


def saved(save):
    with tempfile.TemporaryFile("w+") as stream:
        save(stream)
        stream.seek(0)
        return stream.read()


def load(text, read):
    with tempfile.NamedTemporaryFile("w", newline="") as written, open(written.name) as stream:
        written.write(text)
        written.flush()
        read(stream)


def status(action):
    try:
        action()
    except scotchpy.CannotCoarsen:
        return 1
    return 0


def bounds(starts, ends, count):
    return plain(starts[:count]), plain(starts[1 : count + 1] if ends is None else ends[:count])
'''

GRAPH_STATISTICS = " ".join(
    f"{of}{figure}"
    for of in ("vertexLoad", "degree", "edgeLoad")
    for figure in ("Min", "Max", "Sum", "Mean", "Spread")
    if (of, figure) != ("degree", "Sum")
)
ORDERING = {"permutation": "", "inverse": "", "ranges": " + 1", "tree": ""}


def filling(call: str) -> Routine:
    """A call that writes `parts`, which may start with values."""

    def code(arguments: Arguments) -> Code:
        start = "plain(parts)" if arguments.get("parts") else "[BLANK] * {graph}.vertnbr"
        return Code(f"parts = {start}\n{{graph}}.{call}\nparts = plain(parts)", "parts")

    return code


def ordering(of: str, count: str) -> Routine:
    def code(arguments: Arguments) -> Code:
        wanted = [name for name in ORDERING if name not in arguments]
        made = [f"{name} = blank({count}{more})" if name in wanted else f"{name} = None" for name, more in ORDERING.items()]
        call = f"blocks = Num(BLANK)\n{{{of}}}.order({{strategy}}, permutation, inverse, blocks, ranges, tree)"
        if of == "graph":
            made = [line.replace("= blank(", "= array(blank(") + ")" * ("blank" in line) for line in made]
        read = [f"{name} = plain({name})" for name in wanted]
        return Code("\n".join([*made, call, *read, "blockCount = blocks.value"]), " ".join([*wanted, "blockCount"]))

    return code


def arch_from_graph(method: str, rest: str) -> Routine:
    def code(arguments: Arguments) -> Code:
        if arguments["list"] is None:
            raise Unsupported(f"Arch.{method} needs a list of vertices")
        return Code(f"{{arch}}.{method}({{graph}}, list[:count]{rest})")

    return code


def coarsen(arguments: Arguments) -> Code:
    if "multinodes" in arguments:
        raise Unsupported("Graph.coarsen always fills an array of multinodes")
    return Code(
        "multinodes = [BLANK] * (2 * {graph}.vertnbr)\n"
        "returned = status(lambda: {graph}.coarsen(minimum, ratio, flags, {coarse}, multinodes))\n"
        "multinodes = plain(multinodes)",
        "returned multinodes",
    )


ROUTINES: dict[str, Routine] = {
    "numSizeof": Code("returned = scotchpy.num_sizeof()", "returned"),
    "randomSeed": Code("scotchpy.common.random_seed(seed)"),
    "randomReset": Code("scotchpy.common.random_reset()"),
    "graphInit": Code("{graph} = scotchpy.Graph()"),
    "graphFree": Code("{graph}.free()"),
    "graphBuild": Code(
        "{graph}.build(base, vertexCount, starts[: vertexCount + 1], ends, vertexLoads, labels, arcCount, arcs, arcLoads)"
    ),
    "graphBase": Code("returned = {graph}.base(base)", "returned"),
    "graphCheck": Code("returned = {graph}.check()", "returned"),
    "graphSize": Code("vertexCount, arcCount = {graph}.size()", "vertexCount arcCount"),
    "graphData": Code(
        "base, vertexCount, starts, ends, vertexLoads, labels, arcCount, arcs, arcLoads = {graph}.data()\n"
        "base, (starts, ends) = int(base), bounds(starts, ends, vertexCount)\n"
        "vertexLoads, labels, arcs, arcLoads = map(plain, (vertexLoads, labels, arcs, arcLoads))",
        "base vertexCount starts ends vertexLoads labels arcCount arcs arcLoads",
    ),
    "graphStat": Code(f"{GRAPH_STATISTICS.replace(' ', ', ')} = {{graph}}.stat()", GRAPH_STATISTICS),
    "graphColor": Code("colors = plain({graph}.color([BLANK] * {graph}.vertnbr, flags))", "colors"),
    "graphDiamPV": Code("returned = {graph}.diam_pv()", "returned"),
    "graphCoarsen": coarsen,
    "graphInduceList": Code("{graph}.induce_list(count, list, {induced})"),
    "graphInducePart": Code("{graph}.induce_part(count, parts, part, {induced})"),
    "graphLoad": Code("load(file, lambda stream: {graph}.load(stream, base, flags))"),
    "graphSave": Code("file = saved({graph}.save)", "file"),
    "graphPart": filling("part(partCount, {strategy}, parts)"),
    "graphPartFixed": filling("part_fixed(partCount, {strategy}, parts)"),
    "graphPartOvl": filling("part_ovl(partCount, {strategy}, parts)"),
    "graphMap": filling("map({arch}, {strategy}, parts)"),
    "graphMapFixed": filling("map_fixed({arch}, {strategy}, parts)"),
    **{
        f"graph{name}{fixed}": filling(
            f"{name.lower()}{suffix}({target}, oldParts, migrationRatio, migrationCosts, {{strategy}}, parts)"
        )
        for name, target in (("Repart", "partCount"), ("Remap", "{arch}"))
        for fixed, suffix in (("", ""), ("Fixed", "_fixed"))
    },
    "graphOrder": ordering("graph", "{graph}.vertnbr"),
    "meshInit": Code("{mesh} = scotchpy.Mesh()"),
    # Mesh.build hands Scotch the caller's own arrays, so they are of its type, and are kept.
    "meshBuild": Code(
        "{mesh}_nodes = nodeCount\n"
        "{mesh}_arrays = [*map(array, (starts, ends, elementLoads, nodeLoads, labels, arcs))]\n"
        "{mesh}.build(elementBase, nodeBase, elementCount, nodeCount, *{mesh}_arrays[:5], arcCount, {mesh}_arrays[5])"
    ),
    "meshCheck": Code("returned = {mesh}.check()", "returned"),
    "meshOrder": ordering("mesh", "{mesh}_nodes"),
    "stratInit": Code("{strategy} = scotchpy.Strat()"),
    "stratSave": Code("file = saved({strategy}.save)", "file"),
    "stratGraphBipart": Code("{strategy}.graph_bipart(source)"),
    "stratGraphMap": Code("{strategy}.graph_map(source)"),
    "stratGraphPartOvl": Code("{strategy}.graph_part_ovl(source)"),
    "stratGraphOrder": Code("{strategy}.graph_order(source)"),
    "stratMeshOrder": Code("{strategy}.mesh_order(source)"),
    "stratGraphMapBuild": Code("{strategy}.graph_map_build(flags, partCount, imbalance)"),
    "stratGraphClusterBuild": Code("{strategy}.graph_cluster_build(flags, maxLoad, minDensity, imbalance)"),
    "stratGraphPartOvlBuild": Code("{strategy}.graph_part_ovl_build(flags, partCount, imbalance)"),
    "stratGraphOrderBuild": Code("{strategy}.graph_order_build(flags, levels, imbalance)"),
    "stratMeshOrderBuild": Code("{strategy}.mesh_order_build(flags, imbalance)"),
    "archInit": Code("{arch} = scotchpy.Arch()"),
    "archLoad": Code("load(file, {arch}.load)"),
    "archSave": Code("file = saved({arch}.save)", "file"),
    "archSize": Code("returned = {arch}.size()", "returned"),
    "archBuild": arch_from_graph("build", ", {strategy}"),
    "archBuild0": arch_from_graph("build0", ", {strategy}"),
    "archBuild2": arch_from_graph("build2", ""),
    "archCmplt": Code("{arch}.cmplt(size)"),
    "archCmpltw": Code("{arch}.cmpltw(weights)"),
    "archHcub": Code("{arch}.hcub(dimensions)"),
    "archMesh2": Code("{arch}.mesh2(x, y)"),
    "archMesh3": Code("{arch}.mesh3(x, y, z)"),
    "archMeshX": Code("{arch}.meshX(sizes)"),
    "archTorus2": Code("{arch}.torus2(x, y)"),
    "archTorus3": Code("{arch}.torus3(x, y, z)"),
    "archTorusX": Code("{arch}.torusX(sizes)"),
    "archTleaf": Code("{arch}.tleaf(sizes, linkCosts)"),
    "archSub": Code("{arch}.sub({parent}, terminals)"),
    "archVcmplt": Code("{arch}.vcmplt()"),
    "archVhcub": Code("{arch}.vhcub()"),
}
