import {
  anySizeGraphInput,
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  mappingStrategy,
  markedParts,
  partCountInput,
  strategyInput,
} from '../../src/property/index.ts';
import { checkFixedStay, partRange } from './clauses.ts';
import { MIGRATION_MARKS, migrationArguments, migrationInputs, migrationShown } from './migration.ts';

// Not promised: few migrations, or a better cut or balance than before.
export const repartition = defineProperty({
  id: 'partition/repartition',
  summary: 'From any old partition, every vertex gets a part, and fixed vertices keep theirs.',
  routine: 'graphRepart',
  runs: 900,
  largeRuns: 3,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: MIGRATION_MARKS, labels: true, outsizedOneIn: 200 }),
    partCount: partCountInput(),
    withFixed: choiceInput([false, true], () => 'fixed vertices'),
    withNew: choiceInput([false, false, false, false, false, false, false, true], () => 'new vertices'),
    ...migrationInputs,
    strategy: strategyInput('mapping'),
  },
  shown: { ...migrationShown, withFixed: null, withNew: null },
  calls(inputs) {
    const { graph, partCount, strategy, withFixed } = inputs;
    const args = { partCount, ...migrationArguments(inputs) };
    return [
      ...buildGraph(graph),
      ...mappingStrategy(strategy, partCount),
      withFixed
        ? call('graphRepartFixed', { ...args, parts: { initial: markedParts(graph, 'fixed', partCount) } })
        : call('graphRepart', args),
    ];
  },
  blame: (routine, { withFixed }) => (routine === 'graphRepart' && withFixed ? 'graphRepartFixed' : undefined),
  clauses: {
    'part-range': partRange,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A vertex that was given a part beforehand keeps it, wherever it was in the old partition.',
      check: ({ graph, partCount, withFixed }, outputs) =>
        withFixed ? checkFixedStay(markedParts(graph, 'fixed', partCount), outputs.array('parts')) : undefined,
    },
  },
});
