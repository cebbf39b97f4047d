import type { CaseInputs } from '../inputs/record.ts';
import type { Exposure } from '../model/exposure.ts';
import type { Signature } from '../model/failure.ts';
import type { Call } from '../model/program.ts';
import type { Property } from './property.ts';

/** The exposure of one failure, from its case alone. Only the record of a known defect can say `manual`. */
export function exposureOf(property: Property, inputs: CaseInputs, failure: Signature): Exposure {
  const declared = property.exposure?.(inputs, failure);
  if (declared) return declared;
  return property.input.isCorner?.(inputs) || property.program(inputs).some(parsesStrategy) ? 'unusual' : 'ordinary';
}

function parsesStrategy({ routine, args }: Call): boolean {
  return routine.startsWith('strat') && args.source !== undefined;
}
