"""Geom() names a structure that only Graph has, so no geometry can be made, read or written."""

from scotchpy.geom import Geom

Geom()
