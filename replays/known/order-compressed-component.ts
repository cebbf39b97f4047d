import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { orderingFiles } from '../../properties/ordering/files.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { markedVertices, type Signs, showing, touch } from '../../src/property/index.ts';
import { type Ordering, orderedComponents } from '../shared/ordering.ts';
import { onSubgraphs } from '../shared/strategy-ordering.ts';

/** The builder's strategies compress a graph when merging twins leaves at most this share of its vertices. */
const COMPRESSION_RATIO = 0.7;

const signs: Signs = {
  diesIn: /^orderPeri$/,
  strays: 'writes',
  breaks: ['within-bounds', 'permutation', 'inverse', 'passes-check'],
};

export default showing(signs, [
  touch(bijectiveOrdering, compressesLaterComponent),
  touch(stepwiseOrdering, compressesLaterComponent),
  touch(cornerOrdering, compressesLaterComponent),
  touch(orderingFiles, compressesLaterComponent),
  touch(listOrdering, (inputs) => compressesLaterComponent(inputs, markedVertices(inputs.graph, 'listed'))),
  touch(orderingStrings, ({ graph, strategy }) => onSubgraphs(graph, strategy).some(({ name }) => name === 'c')),
]);

/** Compression writes its ranks from 0, which is only right for the first component. */
function compressesLaterComponent(inputs: Ordering, list?: readonly number[]): boolean {
  const { graph } = inputs;
  const neighbourhood = (vertex: number) => [vertex, ...graph.neighbours[vertex]!].sort((a, b) => a - b).join();
  return orderedComponents(inputs, list)
    .slice(1)
    .some((component) => new Set(component.map(neighbourhood)).size <= component.length * COMPRESSION_RATIO);
}
