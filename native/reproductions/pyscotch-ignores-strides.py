"""An array of Scotch's integer type is passed as it is, even if its cells are not next to each other."""

import numpy
import pyscotch.libscotch

table = numpy.array([[0, 0], [1, 0]], dtype=pyscotch.libscotch.get_scotch_dtype())
pyscotch.Graph.from_edges([(0, 1)]).tab_save("parts.map", table[:, 0])
with open("parts.map") as file:
    assert file.read().split() == ["2", "0", "0", "1", "1"]
