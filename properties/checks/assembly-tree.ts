import type { Graph, Violation } from '../../src/property/index.ts';
import { cellBreaksRule, wrongCell } from './violations.ts';

const NONE = -1;

/** A front is known by the variable that leads it, numbered from 0. */
export interface AssemblyTree {
  readonly frontOf: readonly number[];
  /** For each front, its parent or -1, and the size that it is said to have. */
  readonly parents: readonly number[];
  readonly sizes: readonly number[];
  /** The fronts, with each subtree in one run that ends in its root. */
  readonly order: readonly number[];
}

/**
 * From the outputs of AMD. A variable with a size leads a front, and links to minus the leader of its parent, or to 0.
 * Any other links to minus the leader of its own front.
 */
export function readAssemblyTree(links: readonly number[], sizes: readonly number[]): AssemblyTree | Violation {
  const negative = sizes.findIndex((size) => !(size >= 0));
  if (negative >= 0)
    return cellBreaksRule({ output: 'fronts', index: negative, min: 0, observed: sizes[negative] }, 'is 0 or a size');
  const parents = links.map((link) => -link - 1);
  const stray = parents.findIndex((parent, at) => (parent === NONE ? sizes[at] === 0 : !(sizes[parent]! > 0)));
  if (stray >= 0) return linkBreaks(stray, links, 'is minus a variable that leads a front, or 0 for a root');
  const children = parents.map((): number[] => []);
  const pending: number[] = [];
  for (const [front, parent] of parents.entries()) if (sizes[front]! > 0) (children[parent] ?? pending).push(front);
  const order: number[] = [];
  for (let front = pending.pop(); front !== undefined; front = pending.pop()) {
    order.push(front);
    for (const child of children[front]!) pending.push(child);
  }
  const reached = new Set(order);
  const looping = sizes.findIndex((size, front) => size > 0 && !reached.has(front));
  if (looping >= 0) return linkBreaks(looping, links, 'leads to a root');
  return {
    frontOf: parents.map((parent, at) => (sizes[at]! > 0 ? at : parent)),
    parents,
    sizes,
    order: order.reverse(),
  };
}

export function checkPaths({ neighbours }: Graph, { frontOf, parents, order }: AssemblyTree): Violation | undefined {
  const places = placesIn(order);
  const firsts = places.slice();
  for (const front of order)
    if (parents[front] !== NONE) firsts[parents[front]!] = Math.min(firsts[parents[front]!]!, firsts[front]!);
  for (const [from, around] of neighbours.entries()) {
    const to = around.find((next) => places[frontOf[next]!]! < firsts[frontOf[from]!]!);
    if (to === undefined) continue;
    return {
      expected: `the front of variable ${to + 1} is that of its neighbour ${from + 1}, or lies above or below it`,
      observed: 'they lie in separate branches',
      facts: { output: 'parents', index: to },
      vertices: [from, to],
    };
  }
  return undefined;
}

/** Factorises by fronts. The rows of one are its own variables, and the later ones that they or its children touch. */
export function checkFronts({ neighbours, vertexLoads }: Graph, tree: AssemblyTree): Violation | undefined {
  const { frontOf, parents, sizes, order } = tree;
  const places = placesIn(order);
  const rows = new Map(order.map((front) => [front, new Set<number>()]));
  for (const [variable, front] of frontOf.entries()) {
    rows.get(front)!.add(variable);
    for (const next of neighbours[variable]!) if (places[frontOf[next]!]! > places[front]!) rows.get(front)!.add(next);
  }
  for (const front of order) {
    const own = [...rows.get(front)!];
    rows.delete(front);
    const size = own.reduce((sum, row) => sum + (vertexLoads?.[row] ?? 1), 0);
    if (size !== sizes[front])
      return {
        ...wrongCell({ output: 'fronts', index: front, expected: size, observed: sizes[front] }),
        vertices: [front],
      };
    const parent = parents[front]!;
    if (parent === NONE) continue;
    if (!own.some((row) => frontOf[row] === parent))
      return cellBreaksRule(
        { output: 'parents', index: front, observed: -parent - 1 },
        'is minus a front that this one contributes to',
      );
    for (const row of own) if (frontOf[row] !== front) rows.get(parent)!.add(row);
  }
  return undefined;
}

function placesIn(order: readonly number[]): number[] {
  const places: number[] = [];
  for (const [place, front] of order.entries()) places[front] = place;
  return places;
}

function linkBreaks(index: number, links: readonly number[], rule: string): Violation {
  return { ...cellBreaksRule({ output: 'parents', index, observed: links[index] }, rule), vertices: [index] };
}
