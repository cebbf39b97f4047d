import { boundGraph } from '../../properties/context/bound-graph.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = {
  diesIn: /^graphDumpArrays?$/,
  loopsIn: /^graphDumpArrays?$/,
  strays: 'reads',
  breaks: ['same-as-plain'],
};

export default showing(signs, [touch(boundGraph, ({ task }) => task === 'graphDump')]);
