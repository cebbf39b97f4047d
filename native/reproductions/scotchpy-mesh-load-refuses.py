"""Mesh.load builds the mesh anew from what Scotch has read, and then finds its own copy invalid."""

import scotchpy

with open("one.msh", "w") as file:
    file.write("1\n1 1 2\n0 1 000\n1 1\n1 0\n")
with open("one.msh") as file:
    scotchpy.Mesh().load(file, -1)
