import { type Graph, vertexCount } from '../../model/graph/graph.ts';
import { total } from '../../model/graph/loads.ts';
import { markedVertices } from '../../model/graph/marks.ts';

/** The routines that make a fixed-size target, simplest first. `ltleaf` has none, and is loaded from text. */
export const ARCHITECTURE_KINDS = [
  'archCmplt',
  'archCmpltw',
  'archHcub',
  'archMesh2',
  'archMesh3',
  'archMeshX',
  'archTorus2',
  'archTorus3',
  'archTorusX',
  'archTleaf',
  'ltleaf',
  'archBuild0',
  'archBuild',
  'archBuild2',
] as const;

export type ArchitectureKind = (typeof ARCHITECTURE_KINDS)[number];

/** A fixed-size target. Its terminals are the processors that vertices are mapped to. */
export interface Architecture {
  readonly kind: ArchitectureKind;
  /** The size, the weights, the dimension, the side lengths or the children per level, as the kind needs. */
  readonly numbers: readonly number[];
  /** Of a tree, one for each level. */
  readonly linkCosts?: readonly number[];
  /** Of a target that is built from a graph. Its mark `listed` restricts it; with none listed, all count. */
  readonly graph?: Graph;
  /** Each makes a sub-architecture of the one before. Numbers count modulo its size, and repeats are dropped. */
  readonly subsets?: readonly (readonly number[])[];
}

export const isTree = (kind: ArchitectureKind) => kind === 'archTleaf' || kind === 'ltleaf';
export const isFromGraph = (kind: ArchitectureKind) => kind.startsWith('archBuild');
/** These hold a table of all distances, and number their terminals as the graph numbers its vertices. */
export const isTabulated = (kind: ArchitectureKind) => kind === 'archBuild0' || kind === 'archBuild';

/** The number of terminals before any subset is taken. */
export function wholeSize({ kind, numbers, graph }: Architecture): number {
  if (graph) return terminalVertices(graph).length;
  if (kind === 'archCmpltw') return numbers.length;
  return kind === 'archHcub' ? 2 ** numbers[0]! : numbers.reduce((product, factor) => product * factor, 1);
}

/** Scotch treats a list of all the vertices, in any order, as if no list were given. */
export function terminalVertices(graph: Graph): number[] {
  const listed = markedVertices(graph, 'listed');
  return listed.length > 0 && listed.length < vertexCount(graph) ? listed : [...graph.neighbours.keys()];
}

/** For each subset, the distinct positions that it takes from the architecture before it. */
export function subsetPositions(architecture: Architecture): number[][] {
  let size = wholeSize(architecture);
  return (architecture.subsets ?? []).map((subset) => {
    const positions = [...new Set(subset.map((number) => number % size))];
    size = positions.length;
    return positions;
  });
}

/** Where each terminal lies in the whole architecture. */
export function terminalPositions(architecture: Architecture): number[] {
  const all = Array.from({ length: wholeSize(architecture) }, (_, position) => position);
  return subsetPositions(architecture).reduce((outer, subset) => subset.map((at) => outer[at]!), all);
}

/** The numbers by which Scotch names the terminals. */
export function terminalNumbers(architecture: Architecture): number[] {
  const { kind, graph, subsets } = architecture;
  if (graph && isTabulated(kind) && !subsets) return terminalVertices(graph).map((vertex) => vertex + graph.base);
  return [...terminalPositions(architecture).keys()];
}

export function terminalWeights(architecture: Architecture): number[] {
  const { kind, numbers, graph } = architecture;
  const loads = graph?.vertexLoads && terminalVertices(graph).map((vertex) => graph.vertexLoads![vertex]!);
  const weights = kind === 'archCmpltw' ? numbers : loads;
  return terminalPositions(architecture).map((position) => weights?.[position] ?? 1);
}

export function weightTotal({ kind, numbers }: Architecture): number {
  return kind === 'archCmpltw' ? total(numbers) : 0;
}

/** The labels of an `ltleaf`: the leaves of its two lowest levels, turned by one place. */
export function leafLabels({ numbers }: Architecture): number[] {
  const size = numbers.at(-1)! * (numbers.at(-2) ?? 1);
  return Array.from({ length: size }, (_, leaf) => (leaf + 1) % size);
}
