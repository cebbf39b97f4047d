import {
  anySizeGraphInput,
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  partCountInput,
} from '../../src/property/index.ts';
import { MIGRATION_MARKS, migrationInputs, migrationShown } from './migration.ts';
import { callChosenVariant, chosenVariantContract, VARIANTS } from './variants.ts';

/** The last is what the default strategy does, but only on graphs of more than 10,000 vertices. */
export const REFINERS = {
  moves: 'f{bal=0.05}',
  band: 'b{bnd=f{bal=0.05},org=f{bal=0.05}}',
  diffusion: 'b{bnd=d{pass=40}f{bal=0.05},org=f{bal=0.05}}',
};

const toTheEnd = (refiner: string) => `m{vert=2,low=r{sep=hf},asc=${refiner}}`;

const STRINGS = {
  moves: toTheEnd(REFINERS.moves),
  band: toTheEnd(REFINERS.band),
  diffusion: toTheEnd(REFINERS.diffusion),
  /** The methods of the default strategy, with thresholds that a graph of a few dozen vertices passes. */
  usual: `m{vert=20,low=r{poli=S,sep=m{vert=8,low=hf,asc=${REFINERS.diffusion}}},asc=${REFINERS.diffusion}}`,
};

export const partitionRefinement = defineProperty({
  id: 'partition/refinement',
  summary: 'Coarsening and refining all parts at once respects fixed vertices and copes with an old partition.',
  routine: 'graphPart',
  runs: 1000,
  mediumRuns: 16,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: MIGRATION_MARKS }),
    partCount: partCountInput(),
    routine: choiceInput(VARIANTS),
    refiner: choiceInput(['moves', 'band', 'diffusion', 'usual', 'usual'], (refiner) => `${refiner} refinement`),
    ...migrationInputs,
  },
  shown: { ...migrationShown, refiner: null, strategy: 'source' },
  calls: (inputs) => [
    ...buildGraph(inputs.graph),
    call('stratInit'),
    call('stratGraphMap', { source: STRINGS[inputs.refiner] }),
    callChosenVariant(inputs),
  ],
  ...chosenVariantContract,
});
