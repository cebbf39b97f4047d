import {
  anySizeGraphInput,
  architectureInput,
  buildArchitecture,
  buildGraph,
  call,
  choiceInput,
  defineProperty,
} from '../../src/property/index.ts';
import { checkFixedStay } from '../partition/clauses.ts';
import { REFINERS } from '../partition/refinement.ts';
import { onTerminals } from './complete.ts';
import { markedTerminals } from './constrained.ts';

/** The parameters of recursive bipartitioning. They take effect only where terminals are not all equally far apart. */
export const recursionInputs = {
  job: choiceInput(['t', 'u'], () => 'untied jobs'),
  map: choiceInput(['t', 'u'], () => 'untied mappings'),
  poli: choiceInput(['S', 's', 'L', 'l', 'r'], (policy) => `policy ${policy}`),
};

export const recursionShown = { job: null, map: null, poli: null, strategy: 'stratGraphMap.source' };

export function recursionText({ job, map, poli }: Record<keyof typeof recursionInputs, string>, sep: string): string {
  return `r{job=${job},map=${map},poli=${poli},sep=${sep}}`;
}

const AFTERWARDS = { none: '', ...REFINERS };

export const mappingMethods = defineProperty({
  id: 'mapping/methods',
  summary: 'Each policy of recursive bipartitioning, and each refiner after it, maps every vertex to a terminal.',
  routine: 'graphMap',
  runs: 400,
  mediumRuns: 3,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: ['fixed'] }),
    architecture: architectureInput(),
    routine: choiceInput(['graphMap', 'graphMapFixed']),
    ...recursionInputs,
    refiner: choiceInput(['none', 'none', 'moves', 'band', 'diffusion'], (refiner) => `${refiner} refinement`),
  },
  shown: { ...recursionShown, refiner: null, fixed: 'graphMapFixed.parts' },
  calls: ({ graph, architecture, routine, refiner, ...recursion }) => [
    ...buildGraph(graph),
    ...buildArchitecture(architecture),
    call('stratInit'),
    call('stratGraphMap', { source: recursionText(recursion, 'hf') + AFTERWARDS[refiner] }),
    call(routine, routine === 'graphMap' ? {} : { parts: { initial: markedTerminals(graph, 'fixed', architecture) } }),
  ],
  blame: (at, { routine }) => (at === 'graphMap' ? routine : undefined),
  clauses: {
    'on-terminals': onTerminals,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A fixed vertex stays on its terminal.',
      check: ({ graph, architecture, routine }, outputs) =>
        routine === 'graphMapFixed'
          ? checkFixedStay(markedTerminals(graph, 'fixed', architecture), outputs.array('parts'))
          : undefined,
    },
  },
});
