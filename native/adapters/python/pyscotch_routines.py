"""Each routine of Scotch that pyscotch offers, as the code that calls it."""

from __future__ import annotations

from binding import Arguments, Code, Routine, Unsupported, only


def counting_arcs(code: Code) -> Routine:
    """pyscotch takes the number of arcs from their array, and no labels."""

    def choose(arguments: Arguments) -> Code:
        if arguments["arcCount"] != len(arguments["arcs"] or []):
            raise Unsupported("pyscotch cannot pass arcCount")
        if arguments["labels"] is not None:
            raise Unsupported("pyscotch only takes labels for a distributed graph")
        return code

    return choose


def parts_by(call: str) -> Code:
    return Code(f"parts = {{graph}}.{call}.tolist()", "parts")


def graph_data(read: str = "") -> Code:
    """`read` gives the arcs and their loads anew."""
    return Code(
        "vertexCount, arcCount = {graph}.size()\n"
        f"base, starts, ends, vertexLoads, labels, arcs, arcLoads = arrays_of({{graph}})\n{read}".strip(),
        "base vertexCount starts ends vertexLoads labels arcCount arcs arcLoads",
    )


def map_init(arguments: Arguments) -> Code:
    start = "parts.copy()" if arguments.get("parts") else "[]"
    return Code(f"parts = {start}\n{{mapping}} = dict(arch={{arch}}, parts=parts)", "parts", filled_later=True)


STATISTICS = {
    f"{ours}{measure}": f"{theirs}{measure.lower()}"
    for ours, theirs in [("vertexLoad", "velo"), ("degree", "degr"), ("edgeLoad", "edlo")]
    for measure in ["Min", "Max", "Sum"]
    if (ours, measure) != ("degree", "Sum")
}
CLASSES = {"graph": "Graph", "strategy": "Strategy", "arch": "Architecture", "mesh": "Mesh", "context": "Context"}
ORDERING = "array({ordering}[0]), array({ordering}[1])"
MAPPING = 'array({mapping}["parts"]), {mapping}["arch"]'

GRAPHS: dict[str, Routine] = {
    "graphBuild": counting_arcs(
        Code("{graph}.build(array(starts), array(arcs), array(vertexLoads), array(arcLoads), base)")
    ),
    "graphFree": Code("{graph}.close()\n{graph} = pyscotch.Graph()"),
    "graphBase": Code("returned = {graph}.base(base)", "returned"),
    "graphCheck": Code("returned = 0 if {graph}.check() else 1", "returned"),
    "graphSize": Code("vertexCount, arcCount = {graph}.size()", "vertexCount arcCount"),
    "graphData": graph_data(),
    "graphStat": Code(
        "\n".join(["figures = {graph}.stat()", *(f'{ours} = figures["{key}"]' for ours, key in STATISTICS.items())]),
        " ".join(STATISTICS),
    ),
    "graphColor": only(
        Code("colors, colorCount = {graph}.color()\ncolors = colors.tolist()", "colors colorCount"), flags=0
    ),
    "graphCoarsen": Code(
        "coarse, multinodes = {graph}.coarsen(minimum, ratio, flags)\n"
        "returned, multinodes = (1, None) if coarse is None else (0, multinodes.tolist())\n"
        "{coarse}, coarse = coarse or {coarse}, None",
        "returned multinodes",
    ),
    "graphCoarsenMatch": only(
        Code(
            "try:\n"
            "    coarseCount, mates = {graph}.coarsen_match(ratio, flags)\n"
            "    returned, mates = 0, mates.tolist()\n"
            "except RuntimeError as error:\n"
            '    returned, coarseCount, mates = 1 if "code: 1" in str(error) else 2, None, None',
            "returned coarseCount mates",
        ),
        coarseCount=0,
    ),
    "graphCoarsenBuild": Code(
        "{coarse}, multinodes = {graph}.coarsen_build(coarseCount, array(mates))\nmultinodes = multinodes.tolist()",
        "multinodes",
    ),
    "graphInduceList": Code("{induced} = {graph}.induce_list(array(list)[:count])"),
    "graphInducePart": Code("{induced} = {graph}.induce_part(array(parts), part)"),
    "graphLoad": only(Code("loaded({graph}.load, file, base)"), flags=0),
    "graphSave": Code("file = saved({graph}.save)", "file"),
}

PARTITIONS: dict[str, Routine] = {
    "graphPart": parts_by("partition(partCount, {strategy})"),
    "graphPartFixed": parts_by("partition_fixed(partCount, array(parts), {strategy})"),
    "graphPartOvl": parts_by("partition_overlap(partCount, {strategy})"),
    "graphRepart": parts_by("repart(partCount, array(oldParts), migrationRatio, array(migrationCosts), {strategy})"),
    "graphMap": parts_by("map({arch}, {strategy})"),
    "graphTabLoad": Code("parts = loaded({graph}.tab_load, file).tolist()", "parts"),
    "graphTabSave": Code("file = saved({graph}.tab_save, array(parts))", "file"),
    # pyscotch has no mapping or ordering object: its methods take the arrays.
    "graphMapInit": map_init,
    "graphMapCompute": Code('{mapping}["parts"][:] = {graph}.map({mapping}["arch"], {strategy}).tolist()'),
    "graphMapSave": Code(f"file = saved({{graph}}.map_save, {MAPPING})", "file"),
    "graphMapView": Code(f"file = saved({{graph}}.map_view, {MAPPING})", "file"),
    "graphMapExit": Code("del {mapping}"),
}

ORDERINGS: dict[str, Routine] = {
    "graphOrder": Code(
        "permutation, inverse = (one.tolist() for one in {graph}.order({strategy}))", "permutation inverse"
    ),
    "graphOrderInit": Code("{ordering} = permutation, inverse = [], []", "permutation inverse", filled_later=True),
    "graphOrderCompute": Code(
        "{ordering}[0][:], {ordering}[1][:] = (one.tolist() for one in {graph}.order({strategy}))"
    ),
    "graphOrderCheck": Code(f"returned = 0 if {{graph}}.order_check({ORDERING}) else 1", "returned"),
    "graphOrderSave": Code(f"file = saved({{graph}}.order_save, {ORDERING})", "file"),
    "graphOrderExit": Code("del {ordering}"),
}

STRATEGIES: dict[str, Routine] = {
    "stratGraphMap": Code("{strategy}.set_mapping(source)"),
    "stratGraphOrder": Code("{strategy}.set_ordering(source)"),
    "stratGraphPartOvl": Code("{strategy}.set_overlap_partitioning(source)"),
    "stratGraphMapBuild": Code("{strategy}.request_mapping(flags, imbalance, partCount)"),
    "stratGraphPartOvlBuild": Code("{strategy}.request_mapping(flags, imbalance, partCount)"),
    "stratGraphOrderBuild": Code("{strategy}.request_ordering(flags, levels, imbalance)"),
    "stratFree": Code("{strategy}.reset()"),
}

ARCHITECTURES: dict[str, Routine] = {
    "archLoad": Code("loaded({arch}.load, file)"),
    "archSave": Code("file = saved({arch}.save)", "file"),
    "archName": Code("returned = {arch}.name()", "returned"),
    "archSize": Code("returned = {arch}.size()", "returned"),
    "archCmplt": Code("{arch}.complete(size)"),
    "archCmpltw": Code("{arch}.complete_weighted(size, array(weights))"),
    "archHcub": Code("{arch}.hypercube(dimensions)"),
    "archMesh2": Code("{arch}.mesh2d(x, y)"),
    "archMesh3": Code("{arch}.mesh3d(x, y, z)"),
    "archTorus2": Code("{arch}.torus2d(x, y)"),
    "archTorus3": Code("{arch}.torus3d(x, y, z)"),
    "archTleaf": Code("{arch}.tree_leaf(levels, array(sizes), array(linkCosts))"),
    "archSub": Code("{arch}.sub({parent}, array(terminals)[:count])"),
    "archVcmplt": Code("{arch}.variable_complete()"),
    "archVhcub": Code("{arch}.variable_hypercube()"),
}

MESHES: dict[str, Routine] = {
    "meshBuild": counting_arcs(
        Code(
            "{mesh}.build(elementCount, nodeCount, array(starts), array(arcs), array(elementLoads), array(nodeLoads),\n"
            "             elementBase, nodeBase)"
        )
    ),
    "meshCheck": Code("returned = 0 if {mesh}.check() else 1", "returned"),
    "meshGraph": Code("{graph} = {mesh}.to_graph()"),
    "meshGraphDual": Code("{graph} = {mesh}.to_dual_graph(common)"),
    "meshOrder": Code(
        "permutation, inverse = (one.tolist() for one in {mesh}.order({strategy}))", "permutation inverse"
    ),
    "meshLoad": only(Code("loaded({mesh}.load, file)"), base=-1),
    "meshSave": Code("file = saved({mesh}.save)", "file"),
}

CONTEXTS: dict[str, Routine] = {
    "version": Code("version, release, patch = pyscotch.scotch_version()", "version release patch"),
    "numSizeof": Code("returned = pyscotch.get_scotch_int_size() // 8", "returned"),
    "randomSeed": Code("pyscotch.random_seed(seed)"),
    "randomReset": Code("pyscotch.random_reset()"),
    "randomProc": Code("pyscotch.random_proc(process)"),
    # Only the module of the plain routines has these.
    "randomVal": Code("returned = pyscotch.libscotch.SCOTCH_randomVal(limit)", "returned"),
    "randomSave": Code(
        'returned, file = through_stream(pyscotch.libscotch.SCOTCH_randomSave, "", "w")', "returned file"
    ),
    "randomLoad": Code('returned, _ = through_stream(pyscotch.libscotch.SCOTCH_randomLoad, file, "r")', "returned"),
    "memCur": Code("returned = pyscotch.mem_cur()", "returned"),
    "memMax": Code("returned = pyscotch.mem_max()", "returned"),
    "contextOptionGetNum": Code("value = {context}.option_get(option)", "value"),
    "contextOptionSetNum": Code("{context}.option_set(option, value)"),
    "contextRandomClone": Code("{context}.random_clone()"),
    "contextRandomReset": Code("{context}.random_reset()"),
    "contextRandomSeed": Code("{context}.random_seed(seed)"),
    "contextBindGraph": Code("{container} = {context}.bind_graph({graph})"),
}

LIVES: dict[str, Routine] = {
    f"{'strat' if kind == 'strategy' else kind}{event}": Code(f"{{{kind}}}{text}")
    for kind, name in CLASSES.items()
    for event, text in [("Init", f" = pyscotch.{name}()"), ("Exit", ".close()")]
}

ROUTINES = {**LIVES, **GRAPHS, **PARTITIONS, **ORDERINGS, **STRATEGIES, **ARCHITECTURES, **MESHES, **CONTEXTS}
