import { call } from '../../src/case/program.ts';
import { buildGraph, orderingStrategy } from '../../src/case/steps.ts';
import { hasFlag } from '../../src/case/strategy.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { subsetInput } from '../../src/inputs/scalars.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { checkBetween } from '../checks/arrays.ts';
import { checkSameOrdering, checkSeparation, ORDERING_OUTPUTS } from '../checks/ordering-blocks.ts';
import { checkOrdering, passesCheck } from './steps.ts';

// Not promised: that one ordering object can be computed twice, or that the tree is the elimination tree.
export const stepwiseOrdering = defineProperty({
  id: 'ordering/stepwise',
  summary: 'Init and compute agree with the one-call form, whichever outputs are null, and separators separate.',
  routine: 'graphOrder',
  runs: 500,
  inputs: {
    graph: graphInput({ labels: true }),
    strategy: strategyInput('ordering'),
    absent: subsetInput(ORDERING_OUTPUTS, (name) => `null ${name}`),
  },
  calls: ({ graph, strategy, absent }) => [
    ...buildGraph(graph),
    ...orderingStrategy(strategy),
    call('graphOrder'),
    call('randomReset'),
    call('graphOrderInit', Object.fromEntries(absent.map((name) => [name, null])), { prefix: 'stepwise' }),
    call('graphOrderCompute'),
    checkOrdering,
  ],
  // The one-call form is no more than these steps, so a fault in either is one fault.
  blame: (routine) => (routine === 'graphOrderCompute' ? 'graphOrder' : undefined),
  clauses: {
    'forms-agree': {
      basis: 'implied',
      promise: 'From the same random state, each output that is asked for is the same in both forms.',
      check: ({ absent }, outputs) =>
        checkSameOrdering(
          outputs,
          'stepwise',
          ORDERING_OUTPUTS.filter((name) => !absent.includes(name)),
        ),
    },
    'passes-check': passesCheck,
    'separators-separate': {
      basis: 'implied',
      promise: 'No edge leaves a subtree of the separator tree, except towards a separator above it.',
      check: ({ graph }, outputs) => checkSeparation(graph, outputs),
    },
    'most-levels': {
      basis: 'documented',
      promise: 'STRATLEVELMAX bounds the levels of dissection, and so the blocks when leaves are not split.',
      check({ strategy }, outputs) {
        const bounded = hasFlag(strategy, 'LEVELMAX') && hasFlag(strategy, 'LEAFSIMPLE');
        if (strategy.kind !== 'built' || !bounded || hasFlag(strategy, 'DISCONNECTED')) return undefined;
        return checkBetween('blockCount', outputs.number('blockCount'), 1, 2 ** ((strategy.levels ?? 0) + 1) - 1);
      },
    },
  },
});
