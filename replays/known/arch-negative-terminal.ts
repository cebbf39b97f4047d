import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import { excuse, stopped } from '../../src/property/index.ts';

export default [
  excuse(
    architectureTerminals,
    ['no-such-terminal'],
    ({ architecture: { graph, subsets }, stray }, outputs) =>
      stray === 'negative' && (!graph || subsets !== undefined) && outputs.number('stray') === 0,
  ),
  // A sanitizer stops the call before it can give its wrong answer.
  stopped(architectureTerminals, 'heap-buffer-overflow', /^arch\w+DomTerm$/, ({ stray }) => stray === 'negative'),
];
