"""`Dgraph.part` counts the parts from the other end, which leaves a valid partition."""

from pyscotch.dgraph import Dgraph

part = Dgraph.part
Dgraph.part = lambda self, count, strategy=None: count - 1 - part(self, count, strategy)
