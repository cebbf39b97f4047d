import {
  buildGraph,
  CALLS,
  type Call,
  call,
  choiceInput,
  defineProperty,
  flagBits,
  graphInput,
  INT32_MAX,
  numberInput,
  STRATEGY_FLAGS,
  type StrategyFlag,
  subsetInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkSameOrdering } from '../checks/ordering-blocks.ts';
import { copyThroughText, savingClauses } from './steps.ts';

const FAMILIES = {
  ordering: 'ordering',
  mapping: 'mapping',
  cluster: 'mapping',
  overlap: 'overlap',
  none: 'ordering',
} as const;

interface Request {
  readonly builder: keyof typeof FAMILIES;
  readonly flags: readonly StrategyFlag[];
  /** Parts, levels or the largest load, depending on the builder. */
  readonly count: number;
  readonly ratio: number;
}

// The families that run these strategies judge their results.
export const builders = defineProperty({
  id: 'strategy/builders',
  summary: 'Each builder fills a strategy that can be saved and replaced; once freed, it is the default again.',
  routine: 'stratFree',
  exposure: ({ builder }, { routine }) =>
    builder === 'none' && routine === 'SCOTCH_stratSave' ? 'bad-input' : undefined,
  runs: 300,
  inputs: {
    graph: graphInput({ largest: 24 }),
    builder: choiceInput(Object.keys(FAMILIES) as Request['builder'][], (builder) => `builder: ${builder}`),
    flags: subsetInput(Object.keys(STRATEGY_FLAGS) as StrategyFlag[], (flag) => `STRAT${flag}`),
    count: numberInput(1, INT32_MAX),
    ratio: choiceInput([0.05, 0, 1e-9, 0.5, 1]),
  },
  shown: { count: null, ratio: null, calls: CALLS },
  calls: (request) => [
    ...buildGraph(request.graph),
    call('stratInit', { strategy: 'reused' }),
    call('graphOrder', { strategy: 'reused' }),
    ...(request.builder === 'none' ? [call('stratFree', { strategy: 'reused' })] : build(request, 'reused')),
    call('stratSave', { strategy: 'reused', file: 'savedOverOld' }),
    call('stratFree', { strategy: 'reused' }),
    call('randomReset'),
    call('graphOrder', { strategy: 'reused' }, { prefix: 'freed' }),
    call('stratInit'),
    ...build(request, 'strategy'),
    ...copyThroughText(FAMILIES[request.builder]),
  ],
  clauses: {
    'freed-is-default': {
      basis: 'implied',
      promise: 'A freed strategy can be used like one that was just initialised.',
      check: (_inputs, outputs) => checkSameOrdering(outputs, 'freed'),
    },
    'builder-replaces': {
      basis: 'implied',
      promise: 'What a builder makes does not depend on what the object held before.',
      routine: 'stratSave',
      check: (_inputs, outputs) => checkEqual('the saved text', outputs.text('savedOverOld'), outputs.text('saved')),
    },
    ...savingClauses,
  },
});

function build({ builder, flags: names, count, ratio }: Request, strategy: string): Call[] {
  const common = { strategy, flags: flagBits(names), imbalance: ratio };
  switch (builder) {
    case 'ordering':
      return [call('stratGraphOrderBuild', { ...common, levels: count - 1 })];
    case 'mapping':
      return [call('stratGraphMapBuild', { ...common, partCount: count })];
    case 'cluster':
      return [call('stratGraphClusterBuild', { ...common, maxLoad: count, minDensity: ratio })];
    case 'overlap':
      return [call('stratGraphPartOvlBuild', { ...common, partCount: count })];
    case 'none':
      return [];
  }
}
