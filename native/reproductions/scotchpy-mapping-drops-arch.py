"""A Mapping keeps no reference to its architecture, which is freed while Scotch still points to it."""

import numpy
import scotchpy

graph = scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0])
arch = scotchpy.Arch()
arch.cmplt(2)
mapping = scotchpy.Mapping(graph, arch, numpy.zeros(2, dtype=int))
del arch
mapping.compute(scotchpy.Strat())
