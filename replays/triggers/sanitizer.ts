import { overflowingGraph } from '../../properties/graph/overflow.ts';
import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import { mappingView } from '../../properties/mapping/view.ts';
import { conditions } from '../../properties/strategy/conditions.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { stopped, subtrees, type Triggers } from '../../src/property/index.ts';

/** Defects that give a wrong answer in a plain build, and that a sanitizer stops before they can. */
export const sanitizerTriggers: Triggers = {
  'check-load-overflow': [stopped(overflowingGraph, 'signed integer overflow', /^(SCOTCH_graphBuild|graphCheck)$/)],
  'strategy-largest-degree': [
    stopped(conditions, 'load of misaligned address', /^stratTestEval$/, ({ condition }) =>
      subtrees(condition).some(({ name }) => name === 'mdeg'),
    ),
    stopped(orderingStrings, 'load of misaligned address', /^stratTestEval$/, ({ strategy }) =>
      subtrees(strategy).some(({ name }) => name === 'mdeg'),
    ),
  ],
  'remap-view-base': ['signed integer overflow', 'heap-buffer-overflow'].map((report) =>
    stopped(mappingView, report, /^arch\w+DomDist$/, ({ graph }) => graph.base !== 0),
  ),
  'arch-negative-terminal': [
    stopped(architectureTerminals, 'heap-buffer-overflow', /^arch\w+DomTerm$/, ({ stray }) => stray === 'negative'),
  ],
};
