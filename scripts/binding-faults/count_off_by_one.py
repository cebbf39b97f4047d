"""`color` gives the largest color in place of the number of colors."""

from pyscotch.graph import Graph

color = Graph.color


def miscounting(self):
    colors, count = color(self)
    return colors, count - 1


Graph.color = miscounting
