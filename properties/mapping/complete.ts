import {
  type Architecture,
  anySizeGraphInput,
  architectureInput,
  buildArchitecture,
  buildGraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  mappingStrategy,
  type Strategy,
  strategyInput,
  terminalNumbers,
  terminalWeights,
  total,
} from '../../src/property/index.ts';
import { checkOnTerminals } from '../checks/architecture.ts';
import { checkGrossBalance, imbalanceOf } from '../checks/balance.ts';
import { checkMappingText } from '../checks/mapping-file.ts';
import { onOneThread } from '../checks/one-thread.ts';

export interface Mapping {
  readonly graph: Graph;
  readonly architecture: Architecture;
  readonly strategy: Strategy;
}

// Not promised: fine balance, short distances, or that every terminal is used. A target from archBuild0 names its
// terminals after the vertices of its graph, so they need not run from 0.
export const onTerminals: Clause<{ architecture: Architecture }> = {
  basis: 'documented',
  promise: 'Each vertex is mapped to a terminal of the architecture, whatever the base.',
  check: ({ architecture }, outputs) =>
    checkOnTerminals('parts', outputs.array('parts'), terminalNumbers(architecture)),
};

const grossBalance: Clause<Mapping> = {
  basis: 'implied',
  promise: 'A fine-grained graph is not heaped on a terminal that has half the weight or less.',
  check({ graph, architecture, strategy }, outputs) {
    const weights = terminalWeights(architecture);
    const evenShares = Math.floor(total(weights) / Math.max(...weights));
    return checkGrossBalance(graph, outputs.array('parts'), evenShares, imbalanceOf(strategy));
  },
};

export const completeMapping = defineProperty({
  id: 'mapping/complete',
  summary: 'Every vertex is mapped to a terminal, in one call and through a mapping structure.',
  routine: 'graphMap',
  runs: 400,
  largeRuns: 1,
  mediumRuns: 4,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, labels: true }),
    architecture: architectureInput(),
    strategy: strategyInput('mapping'),
    partsArray: choiceInput(['given', 'null'], () => 'a null parts array'),
  },
  calls: ({ partsArray, ...inputs }) => [
    ...mapCalls(inputs),
    call('randomReset'),
    call('graphMapInit', { parts: 'computed.parts' }),
    call('graphMapCompute'),
    ...(partsArray === 'null'
      ? [
          call('randomReset'),
          call('graphMapInit', { mapping: 'own', parts: null }),
          call('graphMapCompute', { mapping: 'own' }),
        ]
      : []),
    call('graphMapSave', { mapping: partsArray === 'null' ? 'own' : 'mapping' }),
  ],
  clauses: {
    'on-terminals': onTerminals,
    'gross-balance': grossBalance,
    'compute-maps': {
      basis: 'documented',
      routine: 'graphMapCompute',
      promise: 'graphMapCompute gives such a mapping too.',
      check: (inputs, outputs) =>
        onTerminals.check(inputs, outputs.under('computed')) ?? grossBalance.check(inputs, outputs.under('computed')),
    },
    'saved-alike': onOneThread({
      basis: 'implied',
      routine: 'graphMapCompute',
      promise: "From the same random state, the saved mapping is the same in the caller's array and in Scotch's own.",
      check: ({ graph }, outputs) => checkMappingText(outputs.text('file'), graph, outputs.array('computed.parts')),
    }),
  },
});

export const mappingCorners = defineProperty({
  id: 'mapping/corners',
  summary: 'Every vertex is mapped to a terminal of an unusual architecture too.',
  routine: 'graphMap',
  runs: 500,
  threaded: true,
  inputs: {
    graph: graphInput({ anyBase: true, outsizedOneIn: 100 }),
    architecture: architectureInput({ corners: true }),
    strategy: strategyInput('mapping'),
  },
  calls: mapCalls,
  blame: (routine) => (routine === 'archBuild' ? 'archBuild0' : undefined),
  clauses: { 'on-terminals': onTerminals, 'gross-balance': grossBalance },
});

function mapCalls({ graph, architecture, strategy }: Mapping) {
  return [
    ...buildGraph(graph),
    ...buildArchitecture(architecture),
    ...mappingStrategy(strategy, terminalNumbers(architecture).length),
    call('randomReset'),
    call('graphMap'),
  ];
}
