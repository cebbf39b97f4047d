import { checkSameOrdering } from '../../properties/checks/ordering-blocks.ts';
import { conditions, holds } from '../../properties/strategy/conditions.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import {
  excuse,
  type Graph,
  type Outputs,
  type StrategyTree,
  stopped,
  subtrees,
  vertexCount,
} from '../../src/property/index.ts';

export default [
  excuse(conditions, ['right-arm'], takesDegreeForNothing),
  // A sanitizer stops the call before it can give its wrong answer.
  stopped(conditions, 'load of misaligned address', /^stratTestEval$/, ({ condition }) =>
    subtrees(condition).some(({ name }) => name === 'mdeg'),
  ),
  stopped(orderingStrings, 'load of misaligned address', /^stratTestEval$/, ({ strategy }) =>
    subtrees(strategy).some(({ name }) => name === 'mdeg'),
  ),
];

/** Read as a double, a small integer is next to 0. In 32 bits, so is a degree of 0 with the cell that follows it. */
function takesDegreeForNothing(
  { graph, condition }: { graph: Graph; condition: StrategyTree },
  outputs: Outputs,
): boolean {
  const isTrue = holds(condition, graph);
  const isMisread = [Number.MIN_VALUE, 0].some((mdeg) => holds(condition, graph, { mdeg }) !== isTrue);
  // Both arms keep the natural order. The first makes one block, and the second one for each vertex.
  return (
    isMisread &&
    !checkSameOrdering(outputs, 'conditional', ['permutation', 'inverse']) &&
    outputs.number('conditional.blockCount') === (isTrue ? vertexCount(graph) : 1)
  );
}
