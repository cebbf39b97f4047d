import { type Call, call, markedParts, type PropertyDefinition } from '../../src/property/index.ts';
import { checkFixedStay, partRange } from './clauses.ts';
import { type Migration, migrationArguments } from './migration.ts';

export const VARIANTS = ['graphPart', 'graphPartFixed', 'graphRepart', 'graphRepartFixed'] as const;

/** The inputs of a property that draws which routine it calls. */
export interface ChosenVariant extends Migration {
  readonly routine: (typeof VARIANTS)[number];
}

export function callChosenVariant(inputs: ChosenVariant): Call {
  const fixed = fixedParts(inputs);
  return call(inputs.routine, {
    partCount: inputs.partCount,
    ...(inputs.routine.includes('Repart') && migrationArguments(inputs)),
    ...(fixed && { parts: { initial: fixed } }),
  });
}

export const chosenVariantContract: Pick<PropertyDefinition<ChosenVariant>, 'blame' | 'clauses'> = {
  blame: (at, { routine }) => (at === 'graphPart' ? routine : undefined),
  clauses: {
    'part-range': partRange,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A vertex that was given a part beforehand keeps it.',
      check: (inputs, outputs) => checkFixedStay(fixedParts(inputs) ?? [], outputs.array('parts')),
    },
  },
};

export function fixedParts({ graph, partCount, routine }: ChosenVariant): number[] | undefined {
  return routine.endsWith('Fixed') ? markedParts(graph, 'fixed', partCount) : undefined;
}
