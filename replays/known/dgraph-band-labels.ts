import { keptLabels } from '../../properties/distributed/labels.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// It copies the arcs of whichever vertex the label would be, into an array that was sized for the right ones.
const signs: Signs = {
  diesIn: /^(SCOTCH_dgraphBand|dgraphCheck|dgraphGhst\w*)$/,
  strays: 'writes',
  breaks: ['labels-kept'],
};

export default showing(signs, [
  touch(
    keptLabels,
    ({ use, graph }) => use === 'dgraphBand' && !!graph.labels?.some((label, at) => label !== at + graph.base),
  ),
]);
