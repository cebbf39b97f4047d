import { type PropertyDefinition, type Call, call, markedParts } from '../../src/property/index.ts';
import { checkFixedStay, partRange } from './clauses.ts';
import { type Migration, migrationArguments } from './migration.ts';

export const FORMS = ['graphPart', 'graphPartFixed', 'graphRepart', 'graphRepartFixed'] as const;

/** The inputs of a property that draws which routine it calls. */
export interface ChosenForm extends Migration {
  readonly routine: (typeof FORMS)[number];
}

export function callChosenForm(inputs: ChosenForm): Call {
  const fixed = fixedParts(inputs);
  return call(inputs.routine, {
    partCount: inputs.partCount,
    ...(inputs.routine.includes('Repart') && migrationArguments(inputs)),
    ...(fixed && { parts: { initial: fixed } }),
  });
}

export const chosenFormContract: Pick<PropertyDefinition<ChosenForm>, 'blame' | 'clauses'> = {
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

export function fixedParts({ graph, partCount, routine }: ChosenForm): number[] | undefined {
  return routine.endsWith('Fixed') ? markedParts(graph, 'fixed', partCount) : undefined;
}
