import type { Graph } from '../../../model/graph/graph.ts';
import type { Mesh } from '../../../model/graph/mesh.ts';
import { requireMemoryForGraph } from '../../../support/require-memory.ts';
import { figure } from '../../../support/words.ts';
import { findGraphProblem } from '../validity.ts';
import { FileProblem, type Scanner } from './scanner.ts';

const MOST_VERTICES = 4_000_000;
const MOST_ARCS = 60_000_000;

export interface ParsedGraph {
  readonly graph: Graph;
  /** What the file held that the graph does not. */
  readonly notes: readonly string[];
}

export interface ParsedMesh extends Pick<ParsedGraph, 'notes'> {
  readonly mesh: Mesh;
}

/** Refuses from the header alone, before anything is allocated. The vertices of a mesh are its elements and nodes. */
export function requireWithinLimits(
  scanner: Pick<Scanner, 'problem'>,
  vertices: number,
  arcs: number,
  claim = 'the header claims',
): void {
  if (vertices > MOST_VERTICES) {
    throw scanner.problem(`${claim} ${figure(vertices)} vertices, and the limit is ${figure(MOST_VERTICES)}`);
  }
  if (arcs > MOST_ARCS) {
    throw scanner.problem(`${claim} ${figure(Math.ceil(arcs / 2))} edges, and the limit is ${figure(MOST_ARCS / 2)}`);
  }
  requireMemoryForGraph(vertices, arcs, `A graph of ${figure(vertices)} vertices`);
}

/** `lines` has the line of each vertex. Vertices are named as the file names them. */
export function requireValid(graph: Graph, lines: readonly number[]): void {
  const problem = findGraphProblem(graph, (vertex) => graph.labels?.[vertex] ?? vertex + graph.base);
  if (problem) throw new FileProblem(lines[problem.vertex] ?? 1, problem.text);
}
