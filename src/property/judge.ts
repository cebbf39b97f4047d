import type { CaseInputs } from '../inputs/record.ts';
import { commonFailure } from '../model/common-clauses.ts';
import type { Failure, Violation } from '../model/failure.ts';
import {
  type Damage,
  type Died,
  type Observation,
  type Outputs,
  outputsOf,
  type Returned,
  Withheld,
} from '../model/observation.ts';
import { cName, type RoutineName, routines } from '../model/routines/index.ts';
import type { Routine } from '../model/routines/roles.ts';
import type { Clause, Property } from './property.ts';
import { differenceFrom } from './same-as-library.ts';

/** A failure before it is known whose fault it is. */
type Breach = Omit<Failure, 'routine'> & { readonly routine: RoutineName };

const CLEAN_UP_ROUTINES = new Set(Object.values<Routine>(routines).map(({ freedBy }) => freedBy));

/** Every clause that the observation breaks, so that one failure hides no other. `unjudged` learns which could not be judged, and why. */
export function judge(
  property: Property,
  inputs: CaseInputs,
  observation: Observation,
  unjudged?: Map<string, string>,
): Failure[] {
  const breaches = breachesOf(property, inputs, observation, unjudged);
  if (breaches.length === 0) return [];
  const isCorner = property.input.isCorner?.(inputs);
  return breaches.map((breach) => {
    const blamed = property.blame(breach.routine, inputs);
    return {
      ...breach,
      routine: breach.symbol?.name ?? cName(blamed),
      basis: isCorner ? 'implied' : breach.basis,
      ...(![blamed, property.routine].includes(breach.routine) && { shownIn: breach.routine }),
    };
  });
}

function breachesOf(
  property: Property,
  inputs: CaseInputs,
  observation: Observation,
  unjudged?: Map<string, string>,
): Breach[] {
  if (observation.kind === 'unsupported') return [];
  if (observation.kind !== 'returned') return [deathFailure(property, observation)];
  const breaches = observation.damage.map(damageFailure);
  if (observation.failed) return [...breaches, statusFailure(observation.failed)];
  const outputs = outputsOf(observation);
  for (const entry of property.clauses) {
    // Destructuring would cost an iterator for each clause.
    const name = entry[0];
    const clause = entry[1];
    const violation = observation.unpromised?.[name] ?? checkIfGiven(clause, inputs, outputs);
    if (typeof violation === 'string') {
      unjudged?.set(name, violation);
      continue;
    }
    if (!violation) continue;
    const { basis, promise, symptom = 'wrong', routine = property.routine } = clause;
    const { others = [], ...first } = violation;
    for (const one of [first, ...others])
      breaches.push({ clause: name, symptom, basis, promise, facts: {}, ...one, routine: one.routine ?? routine });
  }
  return breaches.length === 0 && observation.direct ? differences(property, inputs, observation) : breaches;
}

/** A string says why the clause cannot be judged. */
function checkIfGiven(
  clause: Clause<CaseInputs>,
  inputs: CaseInputs,
  outputs: Outputs,
): Violation | string | undefined {
  try {
    return clause.check(inputs, outputs);
  } catch (error) {
    if (error instanceof Withheld) return `the binding gives no ${error.output}`;
    throw error;
  }
}

/** Where the library itself fails, its result is no standard. */
function differences(property: Property, inputs: CaseInputs, observation: Returned): Breach[] {
  const { direct } = observation;
  const facts = differenceFrom(direct!, observation);
  if (!facts || breachesOf(property, inputs, direct!).length > 0) return [];
  const vertices = facts.index === undefined ? undefined : [facts.index];
  return [{ ...commonFailure('same-as-library', facts), routine: property.routine, vertices }];
}

function deathFailure(property: Property, { kind, routine: call, messages: _, ...death }: Died): Breach {
  // A death between calls or during clean-up comes from memory that the routine under test has corrupted.
  const routine = call && !CLEAN_UP_ROUTINES.has(call) ? call : property.routine;
  return { ...commonFailure(kind === 'crashed' ? 'no-crash' : 'terminates', { ...death, call }), routine };
}

function statusFailure({ routine, status, raised }: NonNullable<Returned['failed']>): Breach {
  return { ...commonFailure('succeeds', { call: routine, status, raised }), routine };
}

function damageFailure({ kind, routine, buffer, cell, length, value }: Damage): Breach {
  const facts = { call: routine, output: buffer, index: cell, length, observed: value };
  return { ...commonFailure(kind === 'overrun' ? 'within-bounds' : 'inputs-unchanged', facts), routine };
}
