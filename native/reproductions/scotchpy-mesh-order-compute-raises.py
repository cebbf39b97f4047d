"""Mesh.order_compute ends by calling a method without its argument."""

import ctypes

import numpy
import scotchpy

mesh = scotchpy.Mesh()
arrays = numpy.array([0, 2, 3, 4]), numpy.array([1, 2, 0, 0])
mesh.build(0, 1, 1, 2, arrays[0], edgenbr=4, edgetab=arrays[1])
permutation, inverse, ranges, tree = ((ctypes.c_int64 * 3)() for _ in range(4))
ordering = scotchpy.Ordering()
mesh.order_init(ordering, permutation, inverse, ctypes.c_int64(), ranges, tree)
strategy = scotchpy.Strat()
strategy.mesh_order("s")
mesh.order_compute(ordering, strategy)
