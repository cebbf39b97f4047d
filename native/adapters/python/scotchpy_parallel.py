"""ScotchPy's calls for the routines of PT-Scotch, on one rank."""

from __future__ import annotations

from binding import Arguments, Code, Routine, rooted

DEFINITIONS = """\
def data_of(dgraph):
    base, everywhere, count, most, with_ghosts, starts, ends, loads, labels, *of_arcs = dgraph.data()
    counts = [None if one is None else int(one) for one in (base, everywhere, count, most, with_ghosts, *of_arcs[:3])]
    return [*counts, *bounds(starts, ends, count), *map(plain, (loads, labels, *of_arcs[3:]))]


def dcoarsened(dgraph, *arguments):
    status, result = coarsened(dgraph.coarsen, *arguments)
    return status, result and plain(result[1])
"""

DATA = (
    "base allVertices vertexCount vertexMax withGhosts allArcs arcCount arcRoom "
    "starts ends vertexLoads labels arcs ghostArcs arcLoads"
)
LOCAL = "[BLANK] * {dgraph}.vertlocnbr"


def load(arguments: Arguments) -> Code:
    has_file = arguments["file"] is not None
    return Code("load(file, {dgraph}.load, base, flags)" if has_file else "{dgraph}.load(None, base, flags)")


def exchanging(call: str) -> Code:
    return Code(
        f"{{dgraph}}_outputs = [([], native(values))]\n{{dgraph}}.{call}\n[values] = refresh({{dgraph}}_outputs)",
        "values",
    )


def saving(method: str, of: str) -> Code:
    return Code(f"file = saved(lambda stream: {{dgraph}}.{method}({{{of}}}, stream))", "file")


PARALLEL_ROUTINES: dict[str, Routine] = {
    "dgraphInit": Code("{dgraph} = DGraph(MPI.COMM_WORLD)"),
    "dgraphExit": Code("{dgraph}.exit()"),
    "dgraphFree": Code("{dgraph}.free()"),
    "dgraphBuild": Code(
        "build({dgraph}, base, None, vertexCount, vertexMax, None, array(starts[: vertexCount + 1]), ends,\n"
        "      array(vertexLoads), array(labels), None, arcCount, arcRoom, array(arcs), None, array(arcLoads))"
    ),
    "dgraphBuildGrid3D": Code("{dgraph}.build_grid_3d(base, x, y, z, stride, flags)"),
    "dgraphCheck": Code("returned = {dgraph}.check()", "returned"),
    "dgraphSize": Code(
        "vertexCount, allVertices, arcCount, allArcs = {dgraph}.size()", "allVertices vertexCount allArcs arcCount"
    ),
    "dgraphData": Code(f"{DATA.replace(' ', ', ')} = data_of({{dgraph}})", DATA),
    "dgraphLoad": load,
    "dgraphSave": Code("file = saved({dgraph}.save)", "file"),
    "dgraphScatter": rooted("scatter"),
    "dgraphGather": rooted("gather"),
    "dgraphGhst": Code("{dgraph}.ghst()"),
    "dgraphHalo": exchanging("halo({dgraph}_outputs[0][1], MPI.Datatype.fromcode(numpy.dtype(Num).char))"),
    "dgraphCoarsenVertLocMax": Code("returned = {dgraph}.coarsen_vert_loc_max(flags)", "returned"),
    "dgraphCoarsen": Code(
        "returned, multinodes = dcoarsened({dgraph}, minimum, ratio, flags, {coarse})", "returned multinodes"
    ),
    "dgraphRedist": Code("{dgraph}.redist(array(parts), array(permutation), spareVertices, spareArcs, {moved})"),
    "dgraphInducePart": Code("{dgraph}.induce_part(array(parts), part, count, {induced})"),
    "dgraphBand": Code("{dgraph}.band(seedCount, native(seeds), distance, {band})"),
    "dgraphGrow": Code(
        "colors = native(colors)\n{dgraph}.grow(seedCount, native(seeds), distance, colors)\ncolors = plain(colors)",
        "colors",
    ),
    "dgraphPart": Code(
        f"parts = {LOCAL}\n{{dgraph}}.part(partCount, {{strategy}}, parts)\nparts = plain(parts)", "parts"
    ),
    "dgraphMap": Code(
        f"parts = native({LOCAL})\n{{dgraph}}.map({{arch}}, {{strategy}}, parts)\nparts = plain(parts)", "parts"
    ),
    "dgraphMapInit": Code(
        f"parts = {LOCAL}\n{{mapping}} = scotchpy.DMapping()\n{{dgraph}}.map_init({{mapping}}, {{arch}}, parts)",
        "parts",
        filled_later=True,
    ),
    "dgraphMapCompute": Code("{dgraph}.map_compute({mapping}, {strategy})"),
    "dgraphMapSave": saving("map_save", "mapping"),
    "dgraphMapView": saving("map_view", "mapping"),
    "dgraphOrderInit": Code("{dordering} = scotchpy.DOrdering()\n{dgraph}.order_init({dordering})"),
    "dgraphOrderCompute": Code("{dgraph}.order_compute({dordering}, {strategy})"),
    "dgraphOrderPerm": Code(f"ranks = {LOCAL}\n{{dgraph}}.order_perm({{dordering}}, ranks)", "ranks"),
    "dgraphOrderCblkDist": Code("returned = {dordering}_blocks = {dgraph}.order_cblk_dist({dordering})", "returned"),
    "dgraphOrderTreeDist": Code(
        "parents, sizes = ([BLANK] * {dordering}_blocks for _ in range(2))\n"
        "{dgraph}.order_tree_dist({dordering}, parents, sizes)",
        "parents sizes",
    ),
    "dgraphOrderSave": saving("order_save", "dordering"),
    "dgraphOrderSaveMap": saving("order_save_map", "dordering"),
    "dgraphOrderSaveTree": saving("order_save_tree", "dordering"),
    "dgraphCorderInit": Code("{ordering} = scotchpy.Ordering()\n{dgraph}.centralized_order_init({ordering})"),
    "dgraphOrderGather": Code("{dgraph}.order_gather({dordering}, {ordering})"),
    "contextBindDgraph": Code("{context}.bind_dgraph({dgraph}, {container})"),
    "stratDgraphMap": Code("{strategy}.dgraph_map(source.encode())"),
    "stratDgraphOrder": Code("{strategy}.dgraph_order(source.encode())"),
    "stratDgraphMapBuild": Code("{strategy}.dgraph_map_build(flags, ranks, partCount, imbalance)"),
    "stratDgraphOrderBuild": Code("{strategy}.dgraph_order_build(flags, ranks, levels, imbalance)"),
}
