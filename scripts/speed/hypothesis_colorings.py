"""Checks colorings through pyscotch as a Hypothesis user would, and prints how fast that went.

Usage: hypothesis_colorings.py CASES MAX_VERTICES SEED usual|lean
"""

from __future__ import annotations

import json
import sys
import time

import numpy as np
import pyscotch
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

Graph = tuple[int, list[tuple[int, int]]]

CASES, MAX_VERTICES, SEED = map(int, sys.argv[1:4])
MOST_EDGES = 30
checked: list[Graph] = []


def usual_graph(draw: st.DrawFn) -> Graph:
    """A size, a number of edges, and then the two ends of each edge."""
    size = draw(st.integers(1, MAX_VERTICES))
    vertices = st.integers(0, size - 1)
    ends = [(draw(vertices), draw(vertices)) for _ in range(draw(st.integers(0, MOST_EDGES)))]
    return size, sorted({(min(pair), max(pair)) for pair in ends if pair[0] != pair[1]})


def lean_graphs_of(size: int) -> st.SearchStrategy[Graph]:
    """One draw for all edges is Hypothesis's cheapest way to a graph."""
    pairs = [(low, high) for high in range(size) for low in range(high)]
    return st.tuples(st.just(size), st.lists(st.sampled_from(pairs), unique=True) if pairs else st.just([]))


def color(size: int, edges: list[tuple[int, int]]) -> tuple[list[int], int]:
    neighbours: list[list[int]] = [[] for _ in range(size)]
    for low, high in edges:
        neighbours[low].append(high)
        neighbours[high].append(low)
    starts = np.cumsum([0, *map(len, neighbours)])
    graph = pyscotch.Graph()
    try:
        graph.build(starts, np.array([end for ends in neighbours for end in ends], dtype=np.int64))
        colors, count = graph.color()
        return colors.tolist(), count
    finally:
        graph.close()


def check(graph: Graph) -> None:
    """The clauses of coloring/valid."""
    size, edges = graph
    colors, count = color(size, edges)
    assert set(colors) == set(range(count))
    assert count <= size
    assert all(colors[low] != colors[high] for low, high in edges)
    checked.append(graph)


options = settings(
    max_examples=CASES, database=None, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
lean_graphs = st.one_of([lean_graphs_of(size) for size in range(1, MAX_VERTICES + 1)])
graphs = lean_graphs if sys.argv[4] == "lean" else st.composite(usual_graph)()
search = seed(SEED)(options(given(graphs)(check)))
started = time.perf_counter()
search()
figures = {
    "rate": len(checked) / (time.perf_counter() - started),
    "vertices": np.mean([size for size, _ in checked]),
    "edges": np.mean([len(edges) for _, edges in checked]),
}
print(json.dumps(figures))
