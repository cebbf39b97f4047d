import { GAP_FILLER } from '../../model/graph/layout.ts';
import { needs64Bits, total } from '../../model/graph/loads.ts';
import { elementsOfNodes, type Mesh } from '../../model/graph/mesh.ts';
import { type Call, call } from '../../model/program.ts';

/** A mesh as the arrays that `meshBuild` takes. `null` stands for a null pointer. */
export interface MeshArrays {
  readonly elementBase: number;
  readonly nodeBase: number;
  readonly elementCount: number;
  readonly nodeCount: number;
  readonly starts: readonly number[];
  readonly ends: readonly number[] | null;
  readonly elementLoads: readonly number[] | null;
  readonly nodeLoads: readonly number[] | null;
  readonly labels: readonly number[] | null;
  readonly arcCount: number;
  readonly arcs: readonly number[];
}

/** The calls that hand a mesh to Scotch, as the object `name`. */
export function buildMesh(mesh: Mesh, name = 'mesh', arrays = layOutMesh(mesh)): Call[] {
  const isWide = needs64Bits(Math.max(total(mesh.elementLoads), total(mesh.nodeLoads)));
  return [
    call('meshInit', { mesh: name }),
    call('meshBuild', { ...arrays, mesh: name }, isWide ? { needsWidth: 64 } : undefined),
  ];
}

/** The numbers that Scotch sees for the first element and the first node. */
export function basesOf({ base, nodesFirst, nodeCount, elements }: Mesh): { elementBase: number; nodeBase: number } {
  return nodesFirst
    ? { elementBase: base + nodeCount, nodeBase: base }
    : { elementBase: base, nodeBase: base + elements.length };
}

/** For each vertex in Scotch's order, its neighbours by the numbers that Scotch sees. */
export function adjacencyOf(mesh: Mesh): number[][] {
  const { elementBase, nodeBase } = basesOf(mesh);
  const ofElements = mesh.elements.map((nodes) => nodes.map((node) => node + nodeBase));
  const ofNodes = elementsOfNodes(mesh).map((holders) => holders.map((element) => element + elementBase));
  return mesh.nodesFirst ? ofNodes.concat(ofElements) : ofElements.concat(ofNodes);
}

export function layOutMesh(mesh: Mesh, adjacency: readonly (readonly number[])[] = adjacencyOf(mesh)): MeshArrays {
  const { base, gap, labels, nodeCount } = mesh;
  const elementCount = mesh.elements.length;
  const starts: number[] = [];
  const ends: number[] = [];
  const arcs: number[] = [];
  for (const around of adjacency) {
    for (let unused = gap ?? 0; unused > 0; unused--) arcs.push(GAP_FILLER);
    starts.push(arcs.length + base);
    for (const next of around) arcs.push(next);
    ends.push(arcs.length + base);
  }
  if (gap === undefined) starts.push(arcs.length + base);
  const split = mesh.nodesFirst ? elementCount : 0;
  return {
    ...basesOf(mesh),
    elementCount,
    nodeCount,
    starts,
    ends: gap === undefined ? null : ends,
    elementLoads: mesh.elementLoads ?? null,
    nodeLoads: mesh.nodeLoads ?? null,
    labels: labels ? labels.slice(split).concat(labels.slice(0, split)) : null,
    arcCount: arcs.length - (gap ?? 0) * adjacency.length,
    arcs,
  };
}
