"""The routines of PT-Scotch that pyscotch offers, as the code that calls them on one rank."""

from __future__ import annotations

from binding import Arguments, Code, Routine, Unsupported, rooted

DEFINITIONS = '''\
def data_of(dgraph):
    counts = "baseval vertglbnbr vertlocnbr vertlocmax vertgstnbr edgeglbnbr edgelocnbr edgelocsiz".split()
    of_vertices = "vertloctab vendloctab veloloctab vlblloctab".split()
    of_arcs = "edgeloctab edgegsttab edloloctab".split()
    data = dgraph.data(**{f"want_{name}": True for name in counts + of_vertices + of_arcs})
    found = [data[name][: data["vertlocnbr"]] if data[name] else None for name in of_vertices]
    length = max(found[1] or [0]) - data["baseval"]
    found += [data[name][: max(length, 0)] if data[name] else None for name in of_arcs]
    return [data[name] for name in counts] + found


def written(save):
    """What `save` gives, and the text that it writes on this rank."""
    descriptor, path = file_with("")
    with open(descriptor, encoding="latin-1") as stream:
        return save(path), stream.read()
'''

DATA = (
    "base allVertices vertexCount vertexMax withGhosts allArcs arcCount arcRoom "
    "starts ends vertexLoads labels arcs ghostArcs arcLoads"
)


def build(arguments: Arguments) -> Code:
    count = arguments["vertexCount"]
    if arguments["arcCount"] != len(arguments["arcs"]) or len(arguments["starts"]) != count + 1:
        raise Unsupported("pyscotch takes the counts from the arrays")
    return Code(
        "{dgraph}.build(array(starts), array(arcs), base, None,\n"
        "               array(vertexLoads), array(labels), None, array(arcLoads))"
    )


def load(arguments: Arguments) -> Code:
    text = "file" if arguments["file"] is not None else '""'
    return Code(f"loaded({{dgraph}}.load, {text}, base, flags)")


def saving_map(method: str) -> Code:
    """These methods compute the mapping anew."""
    return Code(
        "pyscotch.random_reset()\n"
        f'parts, file = written(lambda path: {{dgraph}}.{method}(path, {{mapping}}["arch"], {{mapping}}["strategy"]))\n'
        '{mapping}["parts"][:] = parts.tolist()',
        "file",
    )


def saving_order(method: str) -> Code:
    return Code(f"_, file = written(lambda path: {{dgraph}}.{method}({{dordering}}, path))", "file")


PARALLEL_ROUTINES: dict[str, Routine] = {
    "dgraphInit": Code("{dgraph} = pyscotch.Dgraph(MPI.COMM_WORLD)"),
    "dgraphExit": Code("{dgraph}.exit()"),
    "dgraphFree": Code("{dgraph}.free()"),
    "dgraphBuild": build,
    "dgraphBuildGrid3D": Code("{dgraph}.build_grid_3d(x, y, z, base, stride, flags)"),
    "dgraphCheck": Code("returned = 0 if {dgraph}.check() else 1", "returned"),
    "dgraphData": Code(f"{DATA.replace(' ', ', ')} = data_of({{dgraph}})", DATA),
    "dgraphSize": Code(
        "_, allVertices, vertexCount, _, _, allArcs, arcCount, *_ = data_of({dgraph})",
        "allVertices vertexCount allArcs arcCount",
    ),
    "dgraphLoad": load,
    "dgraphScatter": rooted("scatter"),
    "dgraphGather": rooted("gather"),
    "dgraphGhst": Code("{dgraph}.ghst()"),
    "dgraphCoarsenVertLocMax": Code("returned = {dgraph}.coarsen_vert_loc_max(flags)", "returned"),
    # The parameter `flags` of the method is Scotch's least number of coarse vertices.
    "dgraphCoarsen": Code(
        "{coarse}, multinodes = {dgraph}.coarsen(ratio, flags, minimum)\n"
        "returned, multinodes = (1, None) if multinodes is None else (0, multinodes.tolist())",
        "returned multinodes",
    ),
    "dgraphRedist": Code("{dgraph}.redist(array(parts), array(permutation), spareVertices, spareArcs, {moved})"),
    "dgraphInducePart": Code("{dgraph}.induce_part(array(parts), part, count, {induced})"),
    "dgraphBand": Code("{dgraph}.band(seedCount, array(seeds), distance, {band})"),
    "dgraphGrow": Code(
        "colors = native(colors)\n{dgraph}.grow(seedCount, array(seeds), distance, colors)\ncolors = colors.tolist()",
        "colors",
    ),
    "dgraphPart": Code("parts = {dgraph}.part(partCount, {strategy}).tolist()", "parts"),
    "dgraphMap": Code("parts = {dgraph}.map({arch}, {strategy}).tolist()", "parts"),
    "dgraphMapInit": Code("parts = []\n{mapping} = dict(arch={arch}, parts=parts)", "parts", filled_later=True),
    "dgraphMapCompute": Code(
        '{mapping}["strategy"] = {strategy}\n'
        '{mapping}["parts"][:] = {dgraph}.map_compute({mapping}["arch"], {strategy}).tolist()'
    ),
    "dgraphMapSave": saving_map("map_save"),
    "dgraphMapView": saving_map("map_view"),
    "dgraphMapExit": Code("del {mapping}"),
    "dgraphOrderInit": Code("{dordering} = {dgraph}.order_init()"),
    "dgraphOrderExit": Code("{dgraph}.order_exit({dordering})"),
    "dgraphOrderCompute": Code("{dgraph}.order_compute({dordering}, {strategy})"),
    "dgraphOrderPerm": Code("ranks = {dgraph}.order_perm({dordering}).tolist()", "ranks"),
    "dgraphOrderCblkDist": Code("returned = {dgraph}.order_cblk_dist({dordering})", "returned"),
    "dgraphOrderTreeDist": Code(
        "parents, sizes = (one.tolist() for one in {dgraph}.order_tree_dist({dordering}))", "parents sizes"
    ),
    "dgraphOrderSave": saving_order("order_save"),
    "dgraphOrderSaveMap": saving_order("order_save_map"),
    "dgraphOrderSaveTree": saving_order("order_save_tree"),
    "dgraphCorderInit": Code(
        "count = data_of({dgraph})[1]\n"
        "{ordering}_cells = [native([-1234567891] * (count + more)) for more in (0, 0, 1, 0)]\n"
        "{ordering} = {dgraph}.corder_init(*{ordering}_cells)\n"
        "{ordering}_outputs = permutation, inverse, ranges, tree = [], [], [], []",
        "permutation inverse ranges tree",
        filled_later=True,
    ),
    "dgraphOrderGather": lambda arguments: Code(
        "{dgraph}.order_gather({dordering})"
        if arguments["ordering"] is None
        else "{dgraph}.order_gather({dordering}, {ordering})\n"
        "for values, cells in zip({ordering}_outputs, {ordering}_cells):\n    values[:] = cells.tolist()"
    ),
    "stratDgraphMap": Code("{strategy}.set_dgraph_mapping(source)"),
    "stratDgraphOrder": Code("{strategy}.set_dgraph_ordering(source)"),
    "stratDgraphMapBuild": Code("{strategy}.build_dgraph_mapping(flags, ranks, partCount, imbalance)"),
    "stratDgraphOrderBuild": Code("{strategy}.build_dgraph_ordering(flags, ranks, levels, imbalance)"),
}
