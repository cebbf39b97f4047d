import { threadsOf, unevenThreads } from '../../properties/distributed/uneven-threads.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// A stripped build names `threadLaunch` for the static functions that build the coarse graph.
const signs: Signs = {
  diesIn: /^(dgraphCoarsen(Build\w*)?|threadLaunch)$/,
  loopsIn: /^dgraphCoarsen$/,
  strays: 'writes',
  breaks: ['valid-graph', 'quotient'],
};

export default showing(signs, [touch(unevenThreads, (inputs) => new Set(threadsOf(inputs)).size > 1)]);
