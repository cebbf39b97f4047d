import { componentsOf, edgesOf, type Graph, graphFromEdges, vertexCount } from '../../model/graph/graph.ts';
import type { Dice } from '../dice.ts';
import { drawGraph, dressGraph } from '../graph/draw.ts';
import { drawLoads } from '../graph/draw-loads.ts';
import { ARCHITECTURE_KINDS, type Architecture, isFromGraph, isTree, wholeSize } from './architecture.ts';

export const MOST_DIMENSIONS = 5;
export const TARGET_GRAPHS = { marks: ['listed'] } as const;
const LARGEST_TARGET_GRAPH = 40;
const MOST_TERMINALS = 256;

/**
 * Any kind of architecture, mostly of a few terminals. Without `corners`, target graphs are connected and plainly
 * laid out, levels of trees branch, and weights stay moderate.
 */
export function drawArchitecture(dice: Dice, corners: boolean): Architecture {
  const whole = drawWhole(dice, corners);
  if (!dice.percent(25)) return whole;
  const size = wholeSize(whole);
  const subset = () => dice.permutation(size).slice(0, dice.between(corners ? 1 : Math.min(2, size), size));
  return { ...whole, subsets: dice.list(dice.percent(20) ? 2 : 1, subset) };
}

function drawWhole(dice: Dice, corners: boolean): Architecture {
  const kind = dice.pick(ARCHITECTURE_KINDS);
  if (isFromGraph(kind)) return { kind, numbers: [], graph: drawTargetGraph(dice, corners) };
  if (isTree(kind)) {
    const numbers = drawSides(dice, dice.between(1, 4), corners && kind === 'archTleaf' && dice.percent(30) ? 1 : 2);
    return { kind, numbers, linkCosts: numbers.map(() => dice.spread(1, 100)) };
  }
  if (kind === 'archCmplt') return { kind, numbers: [dice.spread(1, 64)] };
  if (kind === 'archHcub') return { kind, numbers: [dice.spread(1, 7)] };
  if (kind === 'archCmpltw') {
    const weights = drawLoads(dice, dice.spread(1, 32));
    const room = Math.floor((2 ** 31 - 1) / weights.reduce((sum, weight) => sum + weight));
    const scale = corners && dice.percent(40) ? dice.pick([room, dice.spread(1, room)]) : 1;
    return { kind, numbers: weights.map((weight) => weight * scale) };
  }
  return { kind, numbers: drawSides(dice, Number(kind.at(-1)) || dice.between(1, MOST_DIMENSIONS), 1) };
}

function drawSides(dice: Dice, dimensions: number, least: number): number[] {
  const longest = Math.min(12, Math.floor(MOST_TERMINALS ** (1 / dimensions)));
  return dice.list(dimensions, () => dice.spread(least, longest));
}

function drawTargetGraph(dice: Dice, corners: boolean): Graph {
  const drawn = drawGraph(dice, LARGEST_TARGET_GRAPH, TARGET_GRAPHS);
  if (corners && dice.percent(60)) return drawn;
  const roots = componentsOf(drawn).map(([root]) => root!);
  const links = roots.slice(1).map((root, at) => [roots[at]!, root] as const);
  const connected = links.length > 0 ? graphFromEdges(vertexCount(drawn), [...edgesOf(drawn), ...links]) : undefined;
  const { neighbours, edgeLoads } = connected ?? drawn;
  const { vertexLoads } = drawn;
  const plain: Graph = { base: 0, neighbours, ...(vertexLoads && { vertexLoads }), ...(edgeLoads && { edgeLoads }) };
  return dressGraph(dice, plain, TARGET_GRAPHS);
}
