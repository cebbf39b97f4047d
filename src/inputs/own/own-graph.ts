import { edgeCount, type Graph, vertexCount } from '../../model/graph/graph.ts';
import { incidenceCount, type Mesh } from '../../model/graph/mesh.ts';
import type { GraphReport } from '../../model/verdict.ts';
import { count } from '../../support/words.ts';
import { readGraphOrMesh } from '../graph/files/read.ts';
import { graphOf } from '../recipe/graph-of.ts';

/** A file of `--graph`. */
export interface OwnGraph extends Omit<GraphReport, 'verdicts'> {
  readonly graph: Graph;
  readonly mesh?: Mesh;
  /** What the file held that the graph does not. */
  readonly notes: readonly string[];
}

export function readOwnGraph(file: string): OwnGraph {
  const parsed = readGraphOrMesh(file);
  if ('graph' in parsed) {
    const size = { vertices: vertexCount(parsed.graph), edges: edgeCount(parsed.graph) };
    const summary = `${count(size.vertices, 'vertex', 'vertices')} and ${count(size.edges, 'edge')}`;
    return { ...parsed, file, size, summary };
  }
  const { nodeCount, elements } = parsed.mesh;
  const size = { vertices: nodeCount, edges: incidenceCount(parsed.mesh) };
  const summary = `a mesh of ${count(elements.length, 'element')} and ${count(nodeCount, 'node')}`;
  return { ...parsed, graph: graphOf(parsed)!, file, size, summary };
}
