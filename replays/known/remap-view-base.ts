import { mappingView } from '../../properties/mapping/view.ts';
import { avoid, excuse, stopped } from '../../src/property/index.ts';

export default [
  excuse(mappingView, ['migrations'], ({ graph }) => graph.base === 1),
  avoid(mappingView, ({ graph }) => graph.base > 1),
  // A sanitizer stops the call before it can give its wrong answer.
  ...['signed integer overflow', 'heap-buffer-overflow'].map((report) =>
    stopped(mappingView, report, /^arch\w+DomDist$/, ({ graph }) => graph.base !== 0),
  ),
];
