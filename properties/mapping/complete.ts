import { type Architecture, terminalNumbers, terminalWeights } from '../../src/case/architecture.ts';
import { buildArchitecture } from '../../src/case/architecture-steps.ts';
import type { Graph } from '../../src/case/graph.ts';
import { total } from '../../src/case/loads.ts';
import { call } from '../../src/case/program.ts';
import { buildGraph, mappingStrategy } from '../../src/case/steps.ts';
import type { Strategy } from '../../src/case/strategy.ts';
import { architectureInput } from '../../src/inputs/architecture.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { choiceInput } from '../../src/inputs/scalars.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { type Clause, defineProperty } from '../../src/property/property.ts';
import { checkOnTerminals } from '../checks/architecture.ts';
import { checkGrossBalance, imbalanceOf } from '../checks/balance.ts';
import { checkMappingText } from '../checks/mapping-file.ts';

export interface Mapping {
  readonly graph: Graph;
  readonly architecture: Architecture;
  readonly strategy: Strategy;
}

// Not promised: fine balance, short distances, or that every terminal is used. A target from archBuild0 names its terminals
// after the vertices of its graph, so they need not run from 0.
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
  summary: 'Every vertex is mapped to a terminal, alike in one call and through a mapping structure.',
  routine: 'graphMap',
  runs: 250,
  inputs: {
    graph: graphInput({ labels: true }),
    architecture: architectureInput(),
    strategy: strategyInput('mapping'),
    partsArray: choiceInput(['given', 'null'], () => 'a null parts array'),
  },
  calls: ({ partsArray, ...inputs }) => [
    ...mapCalls(inputs),
    call('randomReset'),
    call('graphMapInit', { parts: partsArray === 'null' ? null : 'computed' }),
    call('graphMapCompute'),
    call('graphMapSave'),
  ],
  clauses: {
    'on-terminals': onTerminals,
    'gross-balance': grossBalance,
    'compute-agrees': {
      basis: 'implied',
      routine: 'graphMapCompute',
      promise: 'From the same random state, graphMapCompute gives the mapping that graphMap gives.',
      check: ({ graph }, outputs) => checkMappingText(outputs.text('file'), graph, outputs.array('parts')),
    },
  },
});

export const mappingCorners = defineProperty({
  id: 'mapping/corners',
  summary: 'Every vertex is mapped to a terminal of an unusual architecture too.',
  routine: 'graphMap',
  runs: 400,
  inputs: {
    graph: graphInput(),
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
