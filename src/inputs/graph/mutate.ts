import { edgeCount, type Graph, vertexCount } from '../../model/graph/graph.ts';
import type { Dice } from '../dice.ts';
import { withOneNudged } from '../mutation.ts';
import { omit } from '../pass.ts';
import { drawBase, drawGaps, type GraphOptions } from './draw.ts';
import { drawLoads, HEAVY_LOAD } from './draw-loads.ts';
import { drawLabels, drawMarks, LARGEST_MARK } from './draw-marks.ts';
import { loadsByEdge, shuffledNeighbours, sortNeighbours, withLoadsByEdge } from './edits.ts';
import { SHAPE_MUTATIONS } from './mutate-shape.ts';

type Mutation = (graph: Graph, dice: Dice, options: GraphOptions) => Graph;

/** A valid graph that differs in its shape, or in one thing that is attached to it. It may not suit the property. */
export function mutateGraph(graph: Graph, dice: Dice, maxVertices: number, options: GraphOptions): Graph {
  const room = Math.max(0, Math.min(maxVertices, options.largest ?? maxVertices) - vertexCount(graph));
  if (vertexCount(graph) > 0 && dice.percent(55)) return dice.pick(SHAPE_MUTATIONS)(graph, dice, room);
  const usual = [vertexLoads, vertexLoads, vertexLoads, edgeLoads, edgeLoads, base, layout, order];
  const attached = [...(options.marks ? [marks, marks] : []), ...(options.labels ? [labels] : [])];
  return dice.pick([...usual, ...attached])(graph, dice, options);
}

/** Loads where there were none, no loads, other loads, or most often the same but for one. */
export function mutateLoads(dice: Dice, loads: readonly number[] | undefined, count: number, least = 1) {
  const roll = dice.between(0, 9);
  if (!loads || roll === 0) return drawLoads(dice, count);
  return roll === 1 ? undefined : withOneNudged(dice, loads, least, HEAVY_LOAD);
}

const vertexLoads: Mutation = (graph, dice, { corners }) => {
  const least = corners?.includes('zero vertex loads') ? 0 : 1;
  const loads = mutateLoads(dice, graph.vertexLoads, vertexCount(graph), least);
  return loads ? { ...graph, vertexLoads: loads } : omit(graph, 'vertexLoads');
};

const edgeLoads: Mutation = (graph, dice, { corners }) => {
  const least = corners?.includes('zero edge loads') ? 0 : 1;
  const loads = mutateLoads(dice, graph.edgeLoads && loadsByEdge(graph), edgeCount(graph), least);
  return loads ? withLoadsByEdge(graph, loads) : omit(graph, 'edgeLoads');
};

const base: Mutation = (graph, dice, options) => ({ ...graph, base: drawBase(dice, options) });

const layout: Mutation = (graph, dice) =>
  graph.gaps && dice.percent(50)
    ? omit(graph, 'gaps', 'backwards')
    : { ...omit(graph, 'backwards'), ...drawGaps(dice, vertexCount(graph)) };

const order: Mutation = (graph, dice) => (dice.percent(50) ? sortNeighbours(graph) : shuffledNeighbours(graph, dice));

const labels: Mutation = (graph, dice) =>
  graph.labels && dice.percent(50)
    ? omit(graph, 'labels')
    : { ...graph, labels: drawLabels(dice, vertexCount(graph), graph.base) };

const marks: Mutation = (graph, dice, options) => {
  const name = dice.pick(options.marks!);
  return { ...graph, marks: { ...graph.marks, [name]: mutateMarks(dice, graph.marks![name]!) } };
};

export function mutateMarks(dice: Dice, marks: readonly number[]): number[] {
  return dice.percent(25) ? drawMarks(dice, marks.length) : withOneNudged(dice, marks, 0, LARGEST_MARK);
}
