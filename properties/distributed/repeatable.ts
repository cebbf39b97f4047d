import {
  buildDgraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  manualSection,
  onEachRank,
  partCountInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { parallelOrdering } from './ordering.ts';
import { joined } from './ranks.ts';

const DETERMINISTIC = 0;

// Not promised: the same result without the deterministic option, where messages are taken as they come.
export const repeatableResults = defineProperty({
  id: 'distributed/repeatable',
  summary: 'In deterministic mode, the same seed and ranks give the same partition and the same ordering.',
  routine: 'dgraphPart',
  runs: 40,
  inputs: {
    graph: graphInput(),
    distribution: distributionInput,
    routine: choiceInput(['dgraphPart', 'dgraphOrderCompute']),
    partCount: partCountInput(),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => {
      const lengths = { parts: share.to - share.from, ranks: share.to - share.from };
      const compute = (into: string): Call[] =>
        inputs.routine === 'dgraphPart'
          ? [
              call('stratInit', { strategy: `strategy${into}` }),
              call(
                'dgraphPart',
                { dgraph: 'container', partCount: inputs.partCount, strategy: `strategy${into}`, parts: into },
                { lengths },
              ),
            ]
          : [
              ...parallelOrdering({ ...inputs, strategy: { kind: 'default' } }, 'container', into),
              call('dgraphOrderPerm', { dgraph: 'container', dordering: `dordering${into}`, ranks: into }, { lengths }),
            ];
      return [
        ...buildDgraph(inputs.graph, share),
        call('contextInit'),
        call('contextOptionSetNum', { option: DETERMINISTIC, value: 1 }),
        call('dgraphInit', { dgraph: 'container' }),
        call('contextBindDgraph'),
        ...['first', 'second'].flatMap((into) => [call('contextRandomReset'), ...compute(into)]),
      ];
    }),
  blame: (at, { routine }) => (at === 'dgraphPart' ? routine : undefined),
  clauses: {
    'same-result': {
      basis: 'documented',
      section: manualSection('7.15.2', 'PT-Scotch'),
      promise: 'After the generator is reset, a deterministic call gives what it gave before.',
      check: (inputs, outputs) =>
        checkEqual('the second result', joined(inputs, outputs, 'second'), joined(inputs, outputs, 'first')),
    },
  },
});
