"""For a dual graph, part_mesh has METIS write the cut to one variable, and gives back another."""

import pymetis

chain = [[node, node + 1] for node in range(30)]
cut, parts, _ = pymetis.part_mesh(2, chain, gtype=pymetis.GType.DUAL, ncommon=1)
assert cut == sum(one != other for one, other in zip(parts, parts[1:])), (cut, parts)
