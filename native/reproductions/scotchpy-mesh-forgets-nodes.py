"""Mesh.build does not keep the number of nodes that it is given, so `size` and `data` have None for it."""

import numpy
import scotchpy

mesh = scotchpy.Mesh()
arrays = numpy.array([0, 2, 3, 4]), numpy.array([1, 2, 0, 0])
mesh.build(0, 1, 1, 2, arrays[0], edgenbr=4, edgetab=arrays[1])
assert mesh.size() == (1, 2, 4), mesh.size()
