import { fixedPartition } from '../../properties/partition/fixed.ts';
import { excuse, markedVertices, total } from '../../src/property/index.ts';

// A load that is left out or counted twice cannot move more than itself into a part.
export default [
  excuse(fixedPartition, ['fixed-loads-count'], ({ graph }, _outputs, { facts }) => {
    const fixed = total(markedVertices(graph, 'fixed').map((vertex) => graph.vertexLoads?.[vertex] ?? 1));
    return Number(facts.observed) <= Number(facts.max) + fixed;
  }),
];
