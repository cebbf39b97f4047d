import { type Edge, edgeCount, type Graph, graphFromEdges } from '../../model/graph/graph.ts';
import type { Dice } from '../dice.ts';
import { omit } from '../pass.ts';
import { drawHugeLoads, drawLoads, drawZeroLoads } from './draw-loads.ts';
import { drawLabels, drawMarks } from './draw-marks.ts';
import { drawEdges } from './shapes.ts';

type Draft = { -readonly [Field in keyof Graph]: Graph[Field] };

/** Input that Scotch's own check accepts, though the manual never says that its algorithms cope with it. */
export const CORNERS = [
  'no vertex',
  'zero vertex loads',
  'zero edge loads',
  'huge vertex loads',
  'huge edge loads',
] as const;

export type Corner = (typeof CORNERS)[number];

export interface GraphOptions {
  /** Most graphs then have one of these. */
  readonly corners?: readonly Corner[];
  /** For routines that take any base, as Scotch's own tests show. Some graphs then have one above 1. */
  readonly anyBase?: true;
  /** Some graphs then have labels. */
  readonly labels?: true;
  /** The names of the marks that each graph gets. */
  readonly marks?: readonly string[];
  /** The most vertices that the property can judge in good time. */
  readonly largest?: number;
  /** For code that small graphs never reach. A shrink may still go below it. */
  readonly smallest?: number;
  /** This percentage of graphs is kept small. They run fast, and a rare failure needs many cases. */
  readonly keptSmall?: number;
  /** Under the default limit, one graph in this many exceeds it: fixed buffers tend to hold 1,000 cells or more. */
  readonly outsizedOneIn?: number;
}

/** Each entry has a 1% chance. Code that ignores the base reads a nearby cell if it is small, and crashes if large. */
const LARGE_BASES = [2, 3, 257, 100_000, 100_000, 100_000, 1_000_000];

const CORNER_WEIGHTS: Record<Corner, number> = {
  'no vertex': 1,
  'zero vertex loads': 6,
  'zero edge loads': 4,
  'huge vertex loads': 4,
  'huge edge loads': 4,
};

/** A valid graph of up to `maxVertices` vertices. Shape, numbering, base, loads and layout are independent. */
export function drawGraph(dice: Dice, maxVertices: number, options: GraphOptions = {}): Graph {
  const corner = drawCorner(dice, options.corners);
  const max = Math.min(maxVertices, options.largest ?? maxVertices);
  const drawn = options.smallest ? dice.between(Math.min(options.smallest, max), max) : drawSize(dice, max);
  const size = corner === 'no vertex' ? 0 : drawn;
  const edges = drawEdges(dice, size);
  const graph: Draft = graphFromEdges(size, dice.percent(40) ? renumbered(dice, size, edges) : edges);
  graph.base = drawBase(dice, options);
  if (corner === 'zero vertex loads') graph.vertexLoads = drawZeroLoads(dice, size);
  else if (corner === 'huge vertex loads') graph.vertexLoads = drawHugeLoads(dice, size);
  else if (dice.percent(35)) graph.vertexLoads = drawLoads(dice, size);
  if (corner === 'zero edge loads') graph.edgeLoads = onBothArcs(graph, drawZeroLoads(dice, edgeCount(graph)));
  else if (corner === 'huge edge loads') graph.edgeLoads = onBothArcs(graph, drawHugeLoads(dice, edgeCount(graph), 2));
  else if (dice.percent(30)) graph.edgeLoads = onBothArcs(graph, drawLoads(dice, edgeCount(graph)));
  if (options.labels && dice.percent(35)) graph.labels = drawLabels(dice, size, graph.base);
  if (dice.percent(30)) shuffleNeighbours(dice, graph);
  if (dice.percent(25)) Object.assign(graph, drawGaps(dice, size));
  return dressGraph(dice, graph, options);
}

/** The graph with the marks that a property needs, and without labels that it does not expect. */
export function dressGraph(dice: Dice, given: Graph, { marks, labels }: GraphOptions): Graph {
  const graph = given.labels && !labels ? omit(given, 'labels') : given;
  if (!marks) return graph;
  return { ...graph, marks: Object.fromEntries(marks.map((name) => [name, drawMarks(dice, graph.neighbours.length)])) };
}

export function drawGaps(dice: Dice, size: number): Pick<Graph, 'gaps' | 'backwards'> {
  const widest = dice.between(0, 3);
  const gaps = dice.list(size, () => dice.between(0, widest));
  return dice.percent(30) ? { gaps, backwards: true } : { gaps };
}

export function drawBase(dice: Dice, { anyBase }: GraphOptions): number {
  const roll = dice.between(0, 99);
  return (anyBase && LARGE_BASES[roll]) || Number(roll < 50);
}

function drawCorner(dice: Dice, corners: readonly Corner[] | undefined): Corner | undefined {
  if (!corners) return undefined;
  const tickets = corners.flatMap((corner) => dice.list(CORNER_WEIGHTS[corner], () => corner));
  // An index past the end gives no corner. At least 12 are drawn from, so a rare corner stays rare when alone.
  return tickets[dice.between(0, Math.max(tickets.length + 2, 11))];
}

/** Mostly small, where cases are cheap; but some of Scotch's code only starts past 120 or 240 vertices. */
export function drawSize(dice: Dice, max: number): number {
  const roll = dice.between(0, 99);
  if (roll < 52) return dice.between(1, Math.min(max, 8));
  if (roll < 80) return dice.between(1, Math.min(max, 24));
  if (roll < 88) return dice.between(1, Math.min(max, 160));
  if (roll < 96) return dice.landmark(1, max);
  return dice.between(Math.ceil(max / 2), max);
}

function renumbered(dice: Dice, size: number, edges: readonly Edge[]): Edge[] {
  const numbers = dice.permutation(size);
  return edges.map((edge) => [numbers[edge[0]]!, numbers[edge[1]]!]);
}

/** Neighbours are still ascending here, so pushing to both ends keeps loads in step with them. */
function onBothArcs(graph: Graph, drawn: readonly number[]): number[][] {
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

function shuffleNeighbours(dice: Dice, { neighbours, edgeLoads }: Draft): void {
  for (let vertex = 0; vertex < neighbours.length; vertex++)
    dice.shuffle(neighbours[vertex] as number[], edgeLoads?.[vertex] as number[] | undefined);
}
