import { conditions } from '../../properties/strategy/conditions.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { excuse, stopped, subtrees } from '../../src/property/index.ts';

export default [
  excuse(conditions, ['right-arm'], ({ condition }) => subtrees(condition).some(({ name }) => name === 'mdeg')),
  // A sanitizer stops the call before it can give its wrong answer.
  stopped(conditions, 'load of misaligned address', /^stratTestEval$/, ({ condition }) =>
    subtrees(condition).some(({ name }) => name === 'mdeg'),
  ),
  stopped(orderingStrings, 'load of misaligned address', /^stratTestEval$/, ({ strategy }) =>
    subtrees(strategy).some(({ name }) => name === 'mdeg'),
  ),
];
