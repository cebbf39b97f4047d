import { validColoring } from '../../properties/coloring.ts';
import type { Graph } from '../../src/case/graph.ts';
import { excuse } from '../../src/known/trigger.ts';

export const coloringTriggers = {
  'color-same-round': [
    excuse(validColoring, ['neighbours-differ'], ({ graph }, outputs) =>
      couldComeFromRounds(graph, outputs.array('colors')),
    ),
  ],
};

/**
 * Round r visits the vertices in order, and gives color r to each that outranks all its uncolored neighbours. The
 * defect is that a neighbour colored earlier in the same round counts as gone. Even so, a vertex only misses a round
 * for a neighbour that is then colored before its next turn. A clash in any other coloring has another cause.
 */
function couldComeFromRounds(graph: Graph, colors: readonly number[]): boolean {
  return graph.neighbours.every((around, vertex) => {
    const color = colors[vertex]!;
    return color === 0 || around.some((next) => colors[next] === (next > vertex ? color - 1 : color));
  });
}
