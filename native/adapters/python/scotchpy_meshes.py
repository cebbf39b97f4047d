"""ScotchPy's calls for the routines on meshes."""

from __future__ import annotations

from binding import Code, Routine
from scotchpy_routines import computing, ordering

STATISTICS = " ".join(
    f"{of}{figure}"
    for of in ("nodeLoad", "elementDegree", "nodeDegree")
    for figure in ("Min", "Max", "Sum", "Mean", "Spread")
    if figure != "Sum" or of == "nodeLoad"
)
DATA = "elementBase nodeBase elementCount nodeCount starts ends elementLoads nodeLoads labels arcCount arcs"


def building(convert: str) -> Code:
    return Code(
        "{mesh}_nodes = nodeCount\n"
        f"{{mesh}}_arrays = [*map({convert}, (starts, ends, elementLoads, nodeLoads, labels, arcs))]\n"
        "build({mesh}, elementBase, nodeBase, elementCount, nodeCount, *{mesh}_arrays[:5], arcCount, {mesh}_arrays[5])"
    )


MESH_ROUTINES: dict[str, Routine] = {
    "meshInit": Code("{mesh} = scotchpy.Mesh()"),
    "meshBuild": building("native"),
    "meshCheck": Code("returned = {mesh}.check()", "returned"),
    "meshSize": Code("elementCount, nodeCount, arcCount = {mesh}.size()", "elementCount nodeCount arcCount"),
    "meshData": Code(
        f"{DATA.replace(' ', ', ')} = {{mesh}}.data()\n"
        "starts, ends = bounds(starts, ends, elementCount + nodeCount)\n"
        "elementLoads, nodeLoads, labels, arcs = map(plain, (elementLoads, nodeLoads, labels, arcs))",
        DATA,
    ),
    "meshStat": Code(f"{STATISTICS.replace(' ', ', ')} = {{mesh}}.stat()", STATISTICS),
    "meshGraph": Code("{mesh}.graph({graph})"),
    "meshGraphDual": Code("{mesh}.graph_dual({graph}, common)"),
    "meshLoad": Code("load(file, {mesh}.load, base)"),
    "meshSave": Code("file = saved({mesh}.save)", "file"),
    "meshOrder": ordering("mesh", "{mesh}_nodes"),
    "meshOrderInit": Code(
        "{ordering}_outputs = [([], blank({mesh}_nodes + more)) for more in (0, 0, 1, 0)]\n"
        "permutation, inverse, ranges, tree = (cells for _, cells in {ordering}_outputs)\n"
        "{ordering} = scotchpy.Ordering()\nblockCount = {ordering}_blocks = Num(BLANK)\n"
        "{mesh}.order_init({ordering}, permutation, inverse, blockCount, ranges, tree)\n"
        "permutation, inverse, ranges, tree = refresh({ordering}_outputs)",
        "permutation inverse blockCount ranges tree",
        filled_later=True,
    ),
    "meshOrderCompute": computing("ordering", "{ordering}.compute({strategy})"),
    "meshOrderCheck": Code("{ordering}.check()"),
    "meshOrderSave": Code("file = saved({ordering}.save)", "file"),
    "meshOrderSaveMap": Code("file = saved({ordering}.save_map)", "file"),
    "meshOrderSaveTree": Code("file = saved({ordering}.save_tree)", "file"),
}
