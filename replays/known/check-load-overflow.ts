import { overflowingGraph } from '../../properties/graph/overflow.ts';
import { excuse, stopped } from '../../src/property/index.ts';

export default [
  excuse(overflowingGraph, ['overflow-rejected'], (_, outputs) => outputs.number('check') === 0),
  // A sanitizer stops the call before it can give its wrong answer.
  stopped(overflowingGraph, 'signed integer overflow', /^(SCOTCH_graphBuild|graphCheck)$/),
];
