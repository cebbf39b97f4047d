import { coloringCorners } from '../../properties/coloring/corners.ts';
import { validColoring } from '../../properties/coloring/valid.ts';
import { excuse, type Graph } from '../../src/property/index.ts';
import { drawsOfScotch6, drawsOfScotch7, FORESEEABLE_DRAWS } from '../shared/random-numbers.ts';

// Most graphs meet this defect, so a test of the graph alone would waive nearly any clash. The clashes are
// predicted from Scotch's random numbers instead.
export default [validColoring, coloringCorners].map((property) =>
  excuse(property, ['neighbours-differ'], ({ graph, seed }, outputs) => {
    const colors = outputs.array('colors');
    const predicted = faultyRounds(graph, drawsOfScotch7(seed, colors.length));
    const isForeseen = graph.neighbours.every((around, vertex) =>
      around.every((next) => colors[next] !== colors[vertex] || predicted[next] === predicted[vertex]),
    );
    if (isForeseen || colors.length > FORESEEABLE_DRAWS) return isForeseen;
    // Scotch 6 draws other numbers. That prediction must match every color, or it would double the chance matches.
    return faultyRounds(graph, drawsOfScotch6(seed, colors.length)).every((round, vertex) => round === colors[vertex]);
  }),
);

/**
 * The round in which each vertex is colored. A round visits the vertices in order, and colors each that outranks
 * its uncolored neighbours. The defect is that a neighbour colored earlier in the same round counts as gone.
 */
function faultyRounds({ neighbours }: Graph, priorities: readonly number[]): number[] {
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
