import { type RoutineName, routineNames, routines } from './index.ts';
import type { Role, Routine } from './roles.ts';

/** A routine's entry, in one shape for all routines. V8 is several times slower on the table's many shapes. */
export interface Plan {
  /** Its place in `routineNames`. */
  readonly index: number;
  readonly returns: Routine['returns'];
  readonly success: number;
  readonly parameters: readonly Parameter[];
  readonly needsCleanUp: boolean;
  readonly rewritesInputs: boolean;
  readonly isWrapper: boolean;
}

export type Parameter = Role & { readonly name: string };

const EVERY_FIELD = { name: '', kind: '', cell: '', length: undefined, structure: '', type: '', mode: '' };

const plans = new Map(routineNames.map((name, index) => [name, planFrom(routines[name], index)]));

export function planOf(routine: RoutineName): Plan {
  return plans.get(routine)!;
}

function planFrom({ returns, success = 0, parameters, freedBy, rewritesInputs, wraps }: Routine, index: number): Plan {
  return {
    index,
    returns,
    success,
    parameters: Object.entries(parameters).map(([name, role]) => Object.assign({ ...EVERY_FIELD }, role, { name })),
    needsCleanUp: freedBy !== undefined,
    rewritesInputs: rewritesInputs === true,
    isWrapper: wraps !== undefined,
  };
}
