import {
  buildDgraph,
  call,
  defineProperty,
  distributionInput,
  graphInput,
  onEachRank,
} from '../../src/property/index.ts';
import { wronglyAccepted } from '../checks/violations.ts';
import { ofRank, ranksIn } from './ranks.ts';

/** It parses, and its method then refuses blocks of no column. */
const FAILING = 'q{strat=b{cmin=0,strat=s}}';

// Not promised: that every rank learns of the failure.
export const failedOrdering = defineProperty({
  id: 'distributed/failed-ordering',
  summary: 'An ordering whose method fails is not reported as computed.',
  routine: 'dgraphOrderCompute',
  exposure: () => 'bad-input',
  runs: 10,
  inputs: { graph: graphInput({ largest: 24 }), distribution: distributionInput },
  shown: { strategy: 'stratDgraphOrder.source' },
  calls: ({ graph: { gaps: _gaps, backwards: _backwards, ...graph }, distribution }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('stratInit'),
      call('stratDgraphOrder', { source: FAILING }, { result: 'status', stopUnless: 0 }),
      call('dgraphOrderInit'),
      call('dgraphOrderCompute', {}, { result: 'status' }),
    ]),
  clauses: {
    'failure-reported': {
      basis: 'documented',
      promise: 'The status is 0 only if the ordering was computed.',
      check: (inputs, outputs) =>
        ranksIn(inputs).some((rank) => ofRank(outputs, rank).number('status') !== 0)
          ? undefined
          : wronglyAccepted('status', `the strategy ${FAILING}`),
    },
  },
});
