import { coloringCorners } from '../../properties/coloring/corners.ts';
import { validColoring } from '../../properties/coloring/valid.ts';
import type { Graph } from '../../src/case/graph.ts';
import { excuse, type Triggers } from '../../src/known/trigger.ts';

export const coloringTriggers: Triggers = {
  // Most graphs meet this defect, so a guess from the graph alone would excuse nearly any clash.
  'color-same-round': [validColoring, coloringCorners].map((property) =>
    excuse(property, ['neighbours-differ'], ({ graph, seed }, outputs) => {
      const [colors, predicted] = [outputs.array('colors'), faultyRounds(graph, seed)];
      return graph.neighbours.every((around, vertex) =>
        around.every((next) => colors[next] !== colors[vertex] || predicted[next] === predicted[vertex]),
      );
    }),
  ),
};

/**
 * The round in which each vertex is colored. A round visits the vertices in order, and colors each that outranks
 * its uncolored neighbours. The defect is that a neighbour colored earlier in the same round counts as gone.
 */
function faultyRounds({ neighbours }: Graph, seed: number): number[] {
  const priorities = drawPriorities(seed, neighbours.length);
  const outranks = (one: number, other: number) => (priorities[one]! - priorities[other]! || one - other) > 0;
  const rounds = neighbours.map(() => -1);
  for (let round = 0; rounds.includes(-1); round++) {
    for (const [vertex, around] of neighbours.entries()) {
      if (rounds[vertex] === -1 && around.every((next) => rounds[next] !== -1 || outranks(vertex, next)))
        rounds[vertex] = round;
    }
  }
  return rounds;
}

/** The low 15 bits of xorshift128+, started as Scotch 7 starts it. */
function drawPriorities(seed: number, amount: number): number[] {
  const odd = BigInt(seed | 1);
  let [older, newer] = [odd ^ (odd << 15n), odd ^ (odd << 24n)];
  return Array.from({ length: amount }, () => {
    const mixed = BigInt.asUintN(64, older ^ (older << 23n));
    [older, newer] = [newer, mixed ^ (mixed >> 17n) ^ newer ^ (newer >> 26n)];
    return Number((older + newer) & 0x7fffn);
  });
}
