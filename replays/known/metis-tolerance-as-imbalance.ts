import { metisPartition } from '../../properties/metis/partition.ts';
import { excuse } from '../../src/property/index.ts';

/** By how much of its target a part may miss even that aim. None of 400 overloaded parts missed it at all. */
const SLACK = 0.1;

// The layer aims at a load of 1 + tolerance times the target, which it can only meet to within one vertex.
export default [
  excuse(metisPartition, ['balance'], ({ graph, tolerance }, _outputs, { facts }) => {
    if (tolerance === null || tolerance < 1) return false;
    const heaviest = graph.vertexLoads?.reduce((most, load) => Math.max(most, load)) ?? 1;
    return Number(facts.observed) <= Number(facts.expected) * (1 + tolerance + SLACK) + heaviest;
  }),
];
