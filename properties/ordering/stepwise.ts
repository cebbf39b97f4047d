import {
  buildGraph,
  call,
  defineProperty,
  graphInput,
  hasFlag,
  manualSection,
  orderingStrategy,
  strategyInput,
  subsetInput,
} from '../../src/property/index.ts';
import { checkBetween } from '../checks/arrays.ts';
import { checkSeparation, edgesToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { checkSameOrdering, ORDERING_OUTPUTS, rowsOfGraph } from '../checks/ordering-blocks.ts';
import { unlessStringSplits } from '../checks/whole-separators.ts';
import { checkOrdering, passesCheck } from './steps.ts';

const wellFormed = Object.values(orderingClauses(rowsOfGraph));

// Not promised: that the two variants agree, or that one ordering object can be computed twice.
export const stepwiseOrdering = defineProperty({
  id: 'ordering/stepwise',
  summary: 'In one call or in steps, null outputs change none of the others, and separators separate.',
  routine: 'graphOrder',
  runs: 400,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true }),
    strategy: strategyInput('ordering'),
    absent: subsetInput(ORDERING_OUTPUTS, (name) => `null ${name}`),
  },
  calls({ graph, strategy, absent }) {
    const nulls = Object.fromEntries(absent.map((name) => [name, null]));
    const inSteps = (ordering: string, args: typeof nulls) => [
      call('randomReset'),
      call('graphOrderInit', { ...args, ordering }, { prefix: ordering }),
      call('graphOrderCompute', { ordering }),
    ];
    const partly = [
      call('randomReset'),
      call('graphOrder', nulls, { prefix: 'partial' }),
      ...inSteps('steps.partial', nulls),
    ];
    return [
      ...buildGraph(graph),
      ...orderingStrategy(strategy),
      call('graphOrder'),
      ...inSteps('steps', {}),
      ...(absent.length > 0 ? partly : []),
      { ...checkOrdering, args: { ordering: absent.length > 0 ? 'steps.partial' : 'steps' } },
    ];
  },
  // graphOrder only calls these steps, so a fault in either is blamed on graphOrder.
  blame: (routine) => (routine === 'graphOrderCompute' ? 'graphOrder' : undefined),
  clauses: {
    'well-formed': {
      basis: 'documented',
      promise: 'Init and compute give a block ordering.',
      check: (inputs, outputs) => wellFormed.map(({ check }) => check(inputs, outputs.under('steps'))).find(Boolean),
    },
    'optional-outputs': {
      basis: 'documented',
      promise: 'From the same random state, each output that is asked for is the same whichever others are null.',
      check({ absent }, outputs) {
        const asked = ORDERING_OUTPUTS.filter((name) => !absent.includes(name));
        if (absent.length === 0) return undefined;
        return (
          checkSameOrdering(outputs, 'partial', asked) ?? checkSameOrdering(outputs.under('steps'), 'partial', asked)
        );
      },
    },
    'passes-check': passesCheck,
    'separators-separate': unlessStringSplits({
      basis: 'implied',
      promise: 'No edge leaves a subtree of the separator tree, except towards a separator above it.',
      check: ({ graph }, outputs) => checkSeparation(graph, outputs),
    }),
    'edges-to-ancestors': edgesToAncestors,
    'most-levels': {
      basis: 'documented',
      section: manualSection('8.3.1'),
      promise: 'STRATLEVELMAX bounds the levels of dissection, and so the blocks when leaves are not split.',
      check({ strategy }, outputs) {
        const bounded = hasFlag(strategy, 'LEVELMAX') && hasFlag(strategy, 'LEAFSIMPLE');
        if (strategy.kind !== 'built' || !bounded || hasFlag(strategy, 'DISCONNECTED')) return undefined;
        return checkBetween('blockCount', outputs.number('blockCount'), 1, 2 ** ((strategy.levels ?? 0) + 1) - 1);
      },
    },
  },
});
