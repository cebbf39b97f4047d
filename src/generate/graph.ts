import { type Edge, edgeCount, type Graph, graphFromEdges } from '../case/graph.ts';
import type { Dice } from './dice.ts';
import { drawLoads } from './loads.ts';
import { drawEdges } from './shapes.ts';

type Draft = { -readonly [Field in keyof Graph]: Graph[Field] };

/** A valid graph of 1 to `maxVertices` vertices. Shape, numbering, base, loads and layout are independent. */
export function drawGraph(dice: Dice, maxVertices: number): Graph {
  const size = drawSize(dice, maxVertices);
  const edges = drawEdges(dice, size);
  const graph: Draft = graphFromEdges(size, dice.percent(40) ? renumbered(dice, size, edges) : edges);
  if (dice.percent(50)) graph.base = 1;
  if (dice.percent(35)) graph.vertexLoads = drawLoads(dice, size);
  if (dice.percent(30)) graph.edgeLoads = drawEdgeLoads(dice, graph);
  if (dice.percent(30)) shuffleNeighbours(dice, graph);
  if (dice.percent(25)) {
    const widest = dice.between(0, 3);
    graph.gaps = dice.list(size, () => dice.between(0, widest));
    if (dice.percent(30)) graph.backwards = true;
  }
  return graph;
}

/** Mostly small, where cases are cheap; but some of Scotch's code only starts past 120 or 240 vertices. */
export function drawSize(dice: Dice, max: number): number {
  const roll = dice.between(0, 99);
  if (roll < 55) return dice.between(1, Math.min(max, 8));
  if (roll < 85) return dice.between(1, Math.min(max, 24));
  if (roll < 96) return dice.between(1, Math.min(max, 160));
  return dice.between(Math.ceil(max / 2), max);
}

function renumbered(dice: Dice, size: number, edges: readonly Edge[]): Edge[] {
  const numbers = dice.permutation(size);
  return edges.map(([from, to]) => [numbers[from]!, numbers[to]!]);
}

/** Neighbours are still ascending here, so pushing to both ends keeps loads in step with them. */
function drawEdgeLoads(dice: Dice, graph: Graph): number[][] {
  const drawn = drawLoads(dice, edgeCount(graph));
  const loads = graph.neighbours.map((): number[] => []);
  let next = 0;
  graph.neighbours.forEach((around, from) => {
    for (const to of around) {
      if (to < from) continue;
      loads[from]!.push(drawn[next]!);
      loads[to]!.push(drawn[next++]!);
    }
  });
  return loads;
}

function shuffleNeighbours(dice: Dice, graph: Draft): void {
  const orders = graph.neighbours.map((around) => dice.permutation(around.length));
  const reorder = (lists: Graph['neighbours']) => orders.map((order, vertex) => order.map((at) => lists[vertex]![at]!));
  graph.neighbours = reorder(graph.neighbours);
  if (graph.edgeLoads) graph.edgeLoads = reorder(graph.edgeLoads);
}
