import {
  type Architecture,
  type Graph,
  isTabulated,
  leafLabels,
  terminalPositions,
  terminalVertices,
  type Violation,
} from '../../src/property/index.ts';
import { abridged, arrayBreaksRule } from './violations.ts';

/** The first vertex that is not on one of these terminals. */
export function checkOnTerminals(
  name: string,
  parts: readonly number[],
  terminals: readonly number[],
): Violation | undefined {
  const known = new Set(terminals);
  const at = parts.findIndex((part) => !known.has(part));
  if (at < 0) return undefined;
  const facts = { output: name, index: at, expected: abridged(terminals), observed: parts[at] };
  return {
    ...arrayBreaksRule(facts, `every cell of ${name} names one of the ${terminals.length} terminals`),
    vertices: [at],
  };
}

/**
 * The distance between two terminals, given by their ranks. It is infinite between components, and undefined where
 * Scotch only promises an estimate.
 */
export function distanceIn(architecture: Architecture): (from: number, to: number) => number | undefined {
  const positions = terminalPositions(architecture);
  return (from, to) => (from === to ? 0 : wholeDistance(architecture, positions[from]!, positions[to]!));
}

function wholeDistance(architecture: Architecture, from: number, to: number): number | undefined {
  const { kind, numbers, linkCosts, graph } = architecture;
  if (graph) {
    const vertices = terminalVertices(graph);
    const steps = stepsBetween(graph, vertices[from]!, vertices[to]!);
    return steps === Number.POSITIVE_INFINITY || (isTabulated(kind) && !graph.edgeLoads) ? steps : undefined;
  }
  if (linkCosts) return linkCosts[partingLevel(architecture, from, to)];
  if (kind === 'archCmplt' || kind === 'archCmpltw') return 1;
  const sides = kind === 'archHcub' ? new Array<number>(numbers[0]!).fill(2) : numbers;
  let distance = 0;
  let stride = 1;
  for (const side of sides) {
    const apart = Math.abs((Math.floor(from / stride) % side) - (Math.floor(to / stride) % side));
    distance += kind.startsWith('archTorus') ? Math.min(apart, side - apart) : apart;
    stride *= side;
  }
  return distance;
}

/** The level of the lowest common ancestor of two distinct leaves. */
export function partingLevel(architecture: Architecture, from: number, to: number): number {
  const { kind, numbers } = architecture;
  const labels = kind === 'ltleaf' ? leafLabels(architecture) : [0];
  const leafOf = (label: number) => label - (label % labels.length) + labels.indexOf(label % labels.length);
  let one = leafOf(from);
  let other = leafOf(to);
  let level = numbers.length;
  while (one !== other) {
    level--;
    one = Math.floor(one / numbers[level]!);
    other = Math.floor(other / numbers[level]!);
  }
  return level;
}

function stepsBetween({ neighbours }: Graph, from: number, to: number): number {
  const steps = new Map([[from, 0]]);
  for (const [vertex, taken] of steps) {
    for (const next of neighbours[vertex]!) if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return steps.get(to) ?? Number.POSITIVE_INFINITY;
}
