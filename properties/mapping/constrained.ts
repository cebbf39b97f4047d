import {
  type Architecture,
  anySizeGraphInput,
  architectureInput,
  argumentText,
  buildArchitecture,
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  mappingStrategy,
  markedParts,
  strategyInput,
  terminalNumbers,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { onOneThread } from '../checks/one-thread.ts';
import { onTerminals } from './complete.ts';

// Not promised: few migrations, or a lower cost than the old mapping had.
export const constrainedMapping = defineProperty({
  id: 'mapping/constrained',
  summary: 'Mapping with fixed vertices, an old mapping or both keeps what is fixed and places the rest.',
  routine: 'graphMapFixed',
  runs: 450,
  largeRuns: 1,
  mediumRuns: 5,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: ['fixed', 'old', 'cost'], labels: true }),
    architecture: architectureInput(),
    strategy: strategyInput('mapping'),
    routine: choiceInput(['graphMapFixed', 'graphRemap', 'graphRemapFixed']),
    newVertices: choiceInput([false, false, false, false, true], () => 'new vertices'),
    migrationRatio: choiceInput([1, 0, 0.01, 0.5, 2.5, 10]),
    migrationCosts: choiceInput(['null', 'given'], () => 'migration costs'),
  },
  shown: {
    newVertices: null,
    migrationCosts: 'migrationCosts',
    old: 'oldParts',
    fixed: ({ graph, architecture, routine }) =>
      routine === 'graphRemap' ? undefined : argumentText(markedTerminals(graph, 'fixed', architecture)),
  },
  calls({ graph, architecture, strategy, routine, newVertices, migrationRatio, migrationCosts }) {
    const initial = markedTerminals(graph, 'fixed', architecture);
    const partsNamed = (into: string) => (routine === 'graphRemap' ? into : { initial, into });
    const oldParts = oldTerminals({ graph, architecture, newVertices });
    const costs = migrationCosts === 'given' ? graph.marks!.cost!.map((mark) => mark % 10) : null;
    const migration = { migrationRatio, migrationCosts: costs };
    return [
      ...buildGraph(graph),
      ...buildArchitecture(architecture),
      ...mappingStrategy(strategy, terminalNumbers(architecture).length),
      call('randomReset'),
      call(routine, { parts: partsNamed('parts'), ...(routine !== 'graphMapFixed' && { oldParts, ...migration }) }),
      call('randomReset'),
      call('graphMapInit', { parts: partsNamed('computed') }),
      call('graphMapInit', { mapping: 'oldMapping', parts: { initial: oldParts, into: 'old' } }),
      routine === 'graphMapFixed' ? call('graphMapFixedCompute') : call(`${routine}Compute`, migration),
    ];
  },
  blame: (at, { routine }) => (/^graph(MapFixed|Remap)/.test(at) ? routine : undefined),
  clauses: {
    'on-terminals': onTerminals,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A fixed vertex stays on its terminal.',
      check({ graph, architecture, routine }, outputs) {
        if (routine === 'graphRemap') return undefined;
        const parts = outputs.array('parts');
        const expected = markedTerminals(graph, 'fixed', architecture).map((fixed, at) =>
          fixed < 0 ? parts[at]! : fixed,
        );
        return checkEqual('parts', parts, expected);
      },
    },
    'compute-agrees': onOneThread({
      basis: 'implied',
      promise: 'From the same random state, the Compute form gives the same mapping.',
      check: (_, outputs) => checkEqual('computed parts', outputs.array('computed'), outputs.array('parts')),
    }),
    'old-mapping-kept': {
      basis: 'implied',
      promise: 'The old mapping stays as it was.',
      check: (inputs, outputs) => checkEqual('old parts', outputs.array('old'), oldTerminals(inputs)),
    },
  },
});

/** A terminal for each vertex that the mark chooses, and -1 for the others. */
export function markedTerminals(graph: Graph, mark: string, architecture: Architecture): number[] {
  const numbers = terminalNumbers(architecture);
  return markedParts(graph, mark, numbers.length).map((rank) => numbers[rank] ?? -1);
}

/** The old mapping. Unmarked vertices are either new, or were on the first terminal. */
export function oldTerminals(inputs: { graph: Graph; architecture: Architecture; newVertices: boolean }): number[] {
  const unmarked = inputs.newVertices ? -1 : terminalNumbers(inputs.architecture)[0]!;
  return markedTerminals(inputs.graph, 'old', inputs.architecture).map((part) => (part < 0 ? unmarked : part));
}
