import { total } from '../../model/graph/loads.ts';
import { elementsOfNodes, hasShuffledNodes, incidenceCount, keepOnly, type Mesh } from '../../model/graph/mesh.ts';
import { lowerEach, lowerLabels } from '../number-passes.ts';
import { type Candidates, dropRuns, inSequence, inTurn, lifted, lower, omit, type Pass } from '../pass.ts';
import { windows } from './shapes.ts';

const ORNAMENTS = ['gap', 'labels', 'elementLoads', 'nodeLoads', 'nodesFirst'] as const;

/** Passes that try every single change run only on meshes of up to this many nodes. */
const SMALL = 24;

/** A large mesh is cut into at most this many runs, because each try may be a crash, which is slow. */
const MOST_RUNS = 16;

const FIRST_REGULAR_SIZE = 32;

/** Width and step of regular meshes, sparsest first: disjoint elements, then strips. */
const REGULAR = [
  [1, 1],
  [2, 2],
  [3, 3],
  [4, 4],
  [2, 1],
  [4, 2],
  [3, 1],
] as const;

/** No pass makes an isolated node or an empty element. */
export const meshPasses: readonly Pass<Mesh>[] = [
  regularShape,
  dropOrnaments,
  fillCorners,
  fewerNodes,
  dropElementRuns,
  dropNodeRuns,
  dropIncidences,
  mergeNodes,
  lowerNumbers,
];

/** Fewer nodes, then fewer unconnected vertices, then fewer arcs and elements, ornaments and lower numbers. */
export function meshComplexity(mesh: Mesh): number[] {
  const ornaments = ORNAMENTS.filter((name) => name in mesh).length + mesh.base + Number(hasShuffledNodes(mesh));
  const sums = [mesh.nodeLoads, mesh.elementLoads, mesh.marks, mesh.labels].map(total);
  const unconnected = [...mesh.elements, ...elementsOfNodes(mesh)].filter((around) => around.length === 0).length;
  return [mesh.nodeCount, unconnected, incidenceCount(mesh), mesh.elements.length, ornaments, ...sums, mesh.gap ?? 0];
}

function* dropOrnaments(start: Mesh): Candidates<Mesh> {
  if (yield sorted({ ...omit(start, ...ORNAMENTS), base: 0 })) return;
  const omissions = ORNAMENTS.map((name) => (mesh: Mesh) => omit(mesh, name));
  yield* inTurn(start, [...omissions, (mesh): Mesh => ({ ...mesh, base: 0 }), sorted]);
}

/** Puts the isolated nodes in the first element, or the first node in each empty element. */
function* fillCorners(mesh: Mesh): Candidates<Mesh> {
  const isolated = elementsOfNodes(mesh).flatMap((holders, node) => (holders.length === 0 ? [node] : []));
  const [first = [], ...others] = mesh.elements;
  if (isolated.length > 0 && (mesh.elements.length > 0 || !(mesh.labels || mesh.elementLoads))) {
    if (yield { ...mesh, elements: [[...first, ...isolated], ...others] }) return;
  }
  if (mesh.nodeCount > 0) yield { ...mesh, elements: mesh.elements.map((nodes) => (nodes.length > 0 ? nodes : [0])) };
}

/** Finds a threshold of size by bisection. The first nodes of a regular mesh are a smaller mesh of its family. */
function* fewerNodes(start: Mesh): Candidates<Mesh> {
  const firstNodes = (count: number) => withoutNodes(start, count, start.nodeCount);
  let count = start.nodeCount;
  while (count > SMALL && (yield firstNodes(Math.ceil(count / 2)))) count = Math.ceil(count / 2);
  if (count > SMALL) yield* lower(count, Math.ceil(count / 2), firstNodes);
}

/**
 * Tries regular meshes, since a failure that needs many nodes seldom needs their exact shape. Small sizes come first:
 * a passing case is fast, while a large one that overflows the stack is slow enough to be mistaken for a hang.
 */
function* regularShape(start: Mesh): Candidates<Mesh> {
  if (start.nodeCount <= SMALL) return;
  const plain = omit(start, 'elementLoads', 'labels');
  // With nodes first, only connected shapes: a disconnected mesh triggers other defects, which would hide this one.
  const shapes = REGULAR.filter(([width, step]) => !start.nodesFirst || step < width);
  for (let size = FIRST_REGULAR_SIZE; size < 2 * start.nodeCount; size *= 2) {
    const mesh = withoutNodes(plain, size, start.nodeCount);
    for (const [width, step] of shapes) if (yield { ...mesh, elements: windows(mesh.nodeCount, width, step) }) return;
  }
}

function dropElementRuns(start: Mesh): Candidates<Mesh> {
  return dropLongRuns(start, (mesh) => mesh.elements.length, withoutElements);
}

function dropNodeRuns(start: Mesh): Candidates<Mesh> {
  return dropLongRuns(start, (mesh) => mesh.nodeCount, withoutNodes);
}

function* dropIncidences(start: Mesh): Candidates<Mesh> {
  let mesh = start;
  for (const [element, nodes] of start.nodeCount <= SMALL ? start.elements.entries() : []) {
    for (const node of nodes) {
      const rest = mesh.elements[element]!.filter((other) => other !== node);
      if (rest.length === 0 || elementsOfNodes(mesh)[node]!.length === 1) continue;
      const candidate = { ...mesh, elements: mesh.elements.with(element, rest) };
      if (yield candidate) mesh = candidate;
    }
  }
}

/** Shortens strips, which dropping a node would cut. */
function* mergeNodes(start: Mesh): Candidates<Mesh> {
  let mesh = start;
  for (let node = start.nodeCount <= SMALL ? start.nodeCount - 1 : 0; node > 0; node--) {
    const elements = mesh.elements.map((nodes) => [...new Set(nodes.map((at) => (at === node ? node - 1 : at)))]);
    const candidate = withoutNodes({ ...mesh, elements }, node, node + 1);
    if (yield candidate) mesh = candidate;
  }
}

function lowerNumbers(start: Mesh): Candidates<Mesh> {
  const lists = (['nodeLoads', 'elementLoads', 'marks', 'labels'] as const).map((name) => (mesh: Mesh) => {
    const values = mesh[name] ?? [];
    const lowered = name === 'labels' ? lowerLabels(values, mesh.base) : lowerEach(values, name === 'marks' ? 0 : 1);
    return lifted(lowered, (numbers) => ({ ...mesh, [name]: numbers }));
  });
  return inSequence(start, [...lists, (mesh) => lower(mesh.gap ?? 0, 0, (gap) => ({ ...mesh, gap }))]);
}

function dropLongRuns(start: Mesh, count: (mesh: Mesh) => number, without: typeof withoutNodes): Candidates<Mesh> {
  return dropRuns(start, count, (mesh, from, to) => {
    const isTooShort = mesh.nodeCount > 2 * SMALL && (to - from) * MOST_RUNS < count(mesh) && to < count(mesh);
    const candidate = isTooShort ? undefined : without(mesh, from, to);
    return candidate?.nodeCount ? candidate : undefined;
  });
}

/** Elements that lose their last node go too. */
function withoutNodes(mesh: Mesh, from: number, to: number): Mesh {
  const stays = (node: number) => node < from || node >= to;
  const elements = indices(mesh.elements.length).filter((at) => survives(mesh.elements[at]!, stays));
  return keepOnly(mesh, elements, indices(mesh.nodeCount).filter(stays));
}

/** Nodes that lose their last element go too. */
function withoutElements(mesh: Mesh, from: number, to: number): Mesh {
  const stays = (element: number) => element < from || element >= to;
  const holders = elementsOfNodes(mesh);
  const nodes = indices(mesh.nodeCount).filter((node) => survives(holders[node]!, stays));
  return keepOnly(mesh, indices(mesh.elements.length).filter(stays), nodes);
}

function survives(neighbours: readonly number[], stays: (neighbour: number) => boolean): boolean {
  return neighbours.length === 0 || neighbours.some(stays);
}

function sorted(mesh: Mesh): Mesh {
  return { ...mesh, elements: mesh.elements.map((nodes) => nodes.toSorted((left, right) => left - right)) };
}

function indices(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}
