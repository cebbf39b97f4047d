"""Given lists, Mesh.build hands Scotch other copies of them than those that it keeps."""

import numpy
import scotchpy

mesh = scotchpy.Mesh()
mesh.build(0, 1, 1, 2, [0, 2, 3, 4], edgenbr=4, edgetab=[1, 2, 0, 0])
unrelated = [numpy.zeros(4, dtype=int) + 1 for _ in range(20)]
assert mesh.check() == 0
