"""With one vertex that far outweighs the 120 others, nested_dissection recurses until the stack runs out."""

import pymetis

SIZE = 121
path = [[other for other in (vertex - 1, vertex + 1) if 0 <= other < SIZE] for vertex in range(SIZE)]
order, _ = pymetis.nested_dissection(path, vweights=[1] * (SIZE - 1) + [30000])
assert sorted(order) == list(range(SIZE)), order
