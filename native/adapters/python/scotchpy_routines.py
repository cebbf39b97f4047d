"""ScotchPy's calls for each routine."""

from __future__ import annotations

from binding import Arguments, Code, Routine, Unsupported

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
        made = [
            f"{name} = blank({count}{more})" if name in wanted else f"{name} = None" for name, more in ORDERING.items()
        ]
        call = f"blocks = Num(BLANK)\n{{{of}}}.order({{strategy}}, permutation, inverse, blocks, ranges, tree)"
        if of == "graph":
            made = [line.replace("= blank(", "= native(blank(") + ")" * ("blank" in line) for line in made]
        read = [f"{name} = plain({name})" for name in wanted]
        return Code("\n".join([*made, call, *read, "blockCount = blocks.value"]), " ".join([*wanted, "blockCount"]))

    return code


def ordering_init(arguments: Arguments) -> Code:
    wanted = [name for name in ORDERING if name not in arguments]
    made = [
        f"{name} = {f'blank({{graph}}.vertnbr{more})' if name in wanted else None}" for name, more in ORDERING.items()
    ]
    return Code(
        "\n".join(made) + "\n{ordering} = scotchpy.Ordering()\nblockCount = {ordering}_blocks = Num(BLANK)\n"
        "{graph}.order_init({ordering}, permutation, inverse, blockCount, ranges, tree)\n"
        f"{{ordering}}_outputs = [([], cells) for cells in [{', '.join(wanted)}]]\n"
        f"[{', '.join(wanted)}] = refresh({{ordering}}_outputs)",
        " ".join([*wanted, "blockCount"]),
        filled_later=True,
    )


def mapping_init(arguments: Arguments) -> Code:
    if arguments.get("parts", []) is None:
        raise Unsupported("Graph.map_init needs an array of parts")
    return Code(
        f"cells = native({'parts' if arguments.get('parts') else '[BLANK] * {graph}.vertnbr'})\n"
        "{mapping} = scotchpy.Mapping({graph}, {arch}, cells)\n"
        "{mapping}_outputs = [([], cells)]\n"
        "[parts] = refresh({mapping}_outputs)",
        "parts",
        filled_later=True,
    )


def computing(of: str, call: str) -> Code:
    return Code(f"{call}\nrefresh({{{of}}}_outputs)")


def arch_from_graph(method: str, rest: str) -> Routine:
    def code(arguments: Arguments) -> Code:
        every = "numpy.arange({graph}.vertnbr) + {graph}.baseval"
        return Code(f"{{arch}}.{method}({{graph}}, {every if arguments['list'] is None else 'list[:count]'}{rest})")

    return code


def graph_data(read: str = "") -> Code:
    """`read` gives the arcs and their loads anew."""
    return Code(
        "base, vertexCount, starts, ends, vertexLoads, labels, arcCount, arcs, arcLoads = {graph}.data()\n"
        "base, (starts, ends) = int(base), bounds(starts, ends, vertexCount)\n"
        f"vertexLoads, labels, arcs, arcLoads = map(plain, (vertexLoads, labels, arcs, arcLoads))\n{read}".strip(),
        "base vertexCount starts ends vertexLoads labels arcCount arcs arcLoads",
    )


def coarsen(arguments: Arguments) -> Code:
    if "multinodes" in arguments:
        raise Unsupported("Graph.coarsen always fills an array of multinodes")
    return Code(
        "multinodes = [BLANK] * (2 * {graph}.vertnbr)\n"
        "returned, _ = coarsened({graph}.coarsen, minimum, ratio, flags, {coarse}, multinodes)\n"
        "multinodes = plain(multinodes)",
        "returned multinodes",
    )


ROUTINES: dict[str, Routine] = {
    "numSizeof": Code("returned = scotchpy.num_sizeof()", "returned"),
    "randomSeed": Code("scotchpy.common.random_seed(seed)"),
    "randomReset": Code("scotchpy.common.random_reset()"),
    "version": Code("version, release, patch = scotchpy.version()", "version release patch"),
    "randomProc": Code("scotchpy.common.random_proc(process)"),
    "randomVal": Code("returned = scotchpy.common.random_val(limit)", "returned"),
    "memCur": Code("returned = scotchpy.common.mem_cur()", "returned"),
    "memMax": Code("returned = scotchpy.common.mem_max()", "returned"),
    "contextInit": Code("{context} = scotchpy.Context()"),
    "contextExit": Code("{context}.exit()"),
    "contextOptionGetNum": Code(
        "cell = Num(BLANK)\n{context}.option_get_num(option, cell)\nvalue = cell.value", "value"
    ),
    "contextOptionSetNum": Code("{context}.option_set_num(option, value)"),
    "contextRandomClone": Code("{context}.random_clone()"),
    "contextRandomReset": Code("{context}.random_reset()"),
    "contextRandomSeed": Code("{context}.random_seed(seed)"),
    "contextThreadImport1": Code("{context}.thread_import1(threads)"),
    "contextThreadImport2": Code("{context}.thread_import2(rank)"),
    "contextThreadSpawn": Code("{context}.thread_spawn(threads, cores)"),
    "contextBindGraph": Code("{context}.bind_graph({graph}, {container})"),
    "contextBindMesh": Code("{context}.bind_mesh({mesh}, {container})\n{container}_nodes = {mesh}_nodes"),
    "geomInit": Code("{geometry} = Geom()"),
    **{
        f"{of}GeomLoad{form}": Code(
            f"load_both(file, geometryFile, {{{of}}}.geom_load_{form.lower()}, {{geometry}}, options)"
        )
        for of, form in [("graph", "Chac"), ("graph", "Habo"), ("graph", "Scot"), ("mesh", "Habo"), ("mesh", "Scot")]
    },
    **{
        f"{of}GeomSave{form}": Code(
            f"file, geometryFile = saved_both({{{of}}}.geom_save_{form.lower()}, {{geometry}}, options)",
            "file geometryFile",
        )
        for of, form in [("graph", "Chac"), ("graph", "Scot"), ("mesh", "Scot")]
    },
    "geomData": Code("dimensions, _ = {geometry}.data()", "dimensions"),
    "graphInit": Code("{graph} = scotchpy.Graph()"),
    "graphFree": Code("{graph}.free()"),
    "graphBuild": Code(
        "starts = starts[: vertexCount + 1]\n"
        "build({graph}, base, vertexCount, array(starts), ends, array(vertexLoads), array(labels), arcCount,\n"
        "      array(arcs), array(arcLoads))"
    ),
    "graphBase": Code("returned = {graph}.base(base)", "returned"),
    "graphCheck": Code("returned = {graph}.check()", "returned"),
    "graphSize": Code("vertexCount, arcCount = {graph}.size()", "vertexCount arcCount"),
    "graphData": graph_data(),
    "graphStat": Code(f"{GRAPH_STATISTICS.replace(' ', ', ')} = {{graph}}.stat()", GRAPH_STATISTICS),
    "graphColor": Code("colors = plain({graph}.color([BLANK] * {graph}.vertnbr, flags))", "colors"),
    "graphDiamPV": Code("returned = {graph}.diam_pv()", "returned"),
    "graphCoarsen": coarsen,
    "graphCoarsenMatch": Code(
        "mates = [BLANK] * {graph}.vertnbr\n"
        "returned, coarseCount = coarsened({graph}.coarsen_match, coarseCount, ratio, flags, mates)\n"
        "mates = plain(mates)",
        "returned coarseCount mates",
    ),
    "graphCoarsenBuild": Code(
        "mates, multinodes = plain(mates), [BLANK] * (2 * {graph}.vertnbr)\n"
        "{graph}.coarsen_build(coarseCount, mates, {coarse}, multinodes)\n"
        "multinodes = plain(multinodes)",
        "mates multinodes",
    ),
    "graphInduceList": Code("{graph}.induce_list(count, array(list), {induced})"),
    "graphInducePart": Code("{graph}.induce_part(count, parts, part, {induced})"),
    "graphLoad": Code("load(file, {graph}.load, base, flags)"),
    "graphSave": Code("file = saved({graph}.save)", "file"),
    "graphPart": filling("part(partCount, {strategy}, parts)"),
    "graphPartFixed": filling("part_fixed(partCount, {strategy}, parts)"),
    "graphPartOvl": filling("part_ovl(partCount, {strategy}, parts)"),
    "graphMap": filling("map({arch}, {strategy}, parts)"),
    "graphMapFixed": filling("map_fixed({arch}, {strategy}, parts)"),
    **{
        f"graph{name}{fixed}": filling(
            f"{name.lower()}{suffix}({target}, array(oldParts), migrationRatio, array(migrationCosts), "
            "{strategy}, parts)"
        )
        for name, target in (("Repart", "partCount"), ("Remap", "{arch}"))
        for fixed, suffix in (("", ""), ("Fixed", "_fixed"))
    },
    "graphOrder": ordering("graph", "{graph}.vertnbr"),
    "graphOrderInit": ordering_init,
    "graphOrderCompute": computing("ordering", "{ordering}.compute({strategy})"),
    "graphOrderComputeList": computing("ordering", "{ordering}.compute_list((list or [])[:count], {strategy})"),
    "graphOrderLoad": computing("ordering", "load(file, {ordering}.load)"),
    "graphOrderCheck": Code("{ordering}.check()"),
    "graphOrderSave": Code("file = saved({ordering}.save)", "file"),
    "graphOrderSaveMap": Code("file = saved({ordering}.save_map)", "file"),
    "graphOrderSaveTree": Code("file = saved({ordering}.save_tree)", "file"),
    "graphMapInit": mapping_init,
    "graphMapCompute": computing("mapping", "{mapping}.compute({strategy})"),
    "graphMapFixedCompute": computing("mapping", "{mapping}.fixed_compute({strategy})"),
    "graphRemapCompute": computing(
        "mapping", "{mapping}.re_compute({oldMapping}, migrationRatio, migrationCosts, {strategy})"
    ),
    "graphRemapFixedCompute": computing(
        "mapping", "{mapping}.re_fixed_compute({oldMapping}, migrationRatio, migrationCosts, {strategy})"
    ),
    "graphMapLoad": computing("mapping", "load(file, {mapping}.load)"),
    "graphMapSave": Code("file = saved({mapping}.save)", "file"),
    "graphMapView": Code("file = saved({mapping}.view)", "file"),
    "graphTabLoad": Code(
        "parts = [BLANK] * {graph}.vertnbr\nload(file, {graph}.tab_load, parts)\nparts = plain(parts)", "parts"
    ),
    "graphTabSave": Code("file = saved({graph}.tab_save, parts)", "file"),
    "stratInit": Code("{strategy} = scotchpy.Strat()"),
    "stratFree": Code("{strategy}.init()"),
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
    "archDomFrst": Code("{domain} = ArchDom()\n{arch}.dom_frst({domain})"),
    "archDomNum": Code("returned = {arch}.dom_num({domain})", "returned"),
    "archDomSize": Code("returned = {arch}.dom_size({domain})", "returned"),
    "archDomWght": Code("returned = {arch}.dom_wght({domain})", "returned"),
    "archDomBipart": Code("{first}, {second} = ArchDom(), ArchDom()\n{arch}.dom_bipart({domain}, {first}, {second})"),
    "archDomTerm": Code("{domain} = ArchDom()\n{arch}.dom_term({domain}, terminal)"),
    "archDomDist": Code("returned = {arch}.dom_dist({from}, {to})", "returned"),
    "archName": Code("returned = {arch}.name()", "returned"),
    "archSize": Code("returned = {arch}.size()", "returned"),
    "archBuild": arch_from_graph("build", ", {strategy}"),
    "archBuild0": arch_from_graph("build0", ", {strategy}"),
    "archBuild2": arch_from_graph("build2", ""),
    "archCmplt": Code("{arch}.cmplt(size)"),
    "archCmpltw": Code("{arch}.cmpltw(array(weights))"),
    "archHcub": Code("{arch}.hcub(dimensions)"),
    "archMesh2": Code("{arch}.mesh2(x, y)"),
    "archMesh3": Code("{arch}.mesh3(x, y, z)"),
    "archMeshX": Code("{arch}.meshX(sizes)"),
    "archTorus2": Code("{arch}.torus2(x, y)"),
    "archTorus3": Code("{arch}.torus3(x, y, z)"),
    "archTorusX": Code("{arch}.torusX(sizes)"),
    "archTleaf": Code("{arch}.tleaf(array(sizes), array(linkCosts))"),
    "archSub": Code("{arch}.sub({parent}, array(terminals))"),
    "archVcmplt": Code("{arch}.vcmplt()"),
    "archVhcub": Code("{arch}.vhcub()"),
}
