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
import { count } from '../support/words.ts';
import type { Basis, CaseInputs, Clause, Property, Violation } from './property.ts';
import { differenceFrom } from './same-as-library.ts';

export const SYMPTOMS = ['wrong', 'error', 'crash', 'hang', 'overrun', 'leak', 'abi'] as const;

export type Symptom = (typeof SYMPTOMS)[number];

/** What tells one kind of failure from another. */
export interface Signature {
  /** The C name, without suffix. */
  readonly routine: string;
  readonly clause: string;
  readonly symptom: Symptom;
}

export interface Failure extends Signature, Omit<Violation, 'routine' | 'others'> {
  readonly basis: Basis;
  readonly promise: string;
}

/** A failure before it is known whose fault it is. */
type Breach = Omit<Failure, 'routine'> & { readonly routine: RoutineName };

/** The clauses that every property has. */
export const COMMON_CLAUSES = {
  'no-crash': { symptom: 'crash', basis: 'implied', promise: 'A call with valid input does not end the process.' },
  terminates: { symptom: 'hang', basis: 'implied', promise: 'A call with valid input returns.' },
  succeeds: { symptom: 'error', basis: 'implied', promise: 'A call with valid input reports success.' },
  'within-bounds': { symptom: 'overrun', basis: 'documented', promise: 'Arrays of the stated sizes are enough.' },
  'inputs-unchanged': { symptom: 'wrong', basis: 'implied', promise: 'A call leaves its input arrays as they were.' },
  'same-as-library': {
    symptom: 'wrong',
    basis: 'implied',
    promise: 'With the same seed, a binding gives what a direct call of its library gives.',
  },
} as const satisfies Record<string, { symptom: Symptom; basis: Basis; promise: string }>;

const RELEASE_ROUTINES = new Set(Object.values<Routine>(routines).map(({ releasedBy }) => releasedBy));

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
    const violation = observation.unpromised?.[name] ?? checkOrExcuse(clause, inputs, outputs);
    if (typeof violation === 'string') {
      unjudged?.set(name, violation);
      continue;
    }
    if (!violation) continue;
    const { basis, promise, symptom = 'wrong', routine = property.routine } = clause;
    const { others = [], ...first } = violation;
    for (const one of [first, ...others])
      breaches.push({ clause: name, symptom, basis, promise, ...one, routine: one.routine ?? routine });
  }
  return breaches.length === 0 && observation.direct ? differences(property, inputs, observation) : breaches;
}

/** A string says why the clause cannot be judged. */
function checkOrExcuse(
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
  const violation = differenceFrom(direct!, observation);
  if (!violation || breachesOf(property, inputs, direct!).length > 0) return [];
  return [{ ...violation, ...common('same-as-library', property.routine, violation.expected, violation.observed) }];
}

export function signatureOf({ routine, clause, symptom }: Signature): string {
  return `${routine} ${clause} ${symptom}`;
}

function deathFailure(property: Property, { kind, routine, how, place: told = 'after the call' }: Died): Breach {
  // Death between calls or during clean-up comes of memory that the routine under test has spoilt.
  const culprit = routine && !RELEASE_ROUTINES.has(routine) ? routine : property.routine;
  const place = routine ? `in ${cName(routine)}` : told;
  return common(kind === 'crashed' ? 'no-crash' : 'terminates', culprit, 'the call returns', `${how} ${place}`);
}

function statusFailure({ routine, status, raised }: NonNullable<Returned['failed']>): Breach {
  return common(
    'succeeds',
    routine,
    'success',
    `${cName(routine)} ${raised === undefined ? `returned ${status}` : `raised ${raised.slice(0, 400)}`}`,
  );
}

function damageFailure({ kind, routine, buffer, cell, length, value }: Damage): Breach {
  const observed = `${buffer}[${cell}] was set to ${value}`;
  return kind === 'overrun'
    ? common('within-bounds', routine, `no write outside the ${count(length, 'cell')} of ${buffer}`, observed)
    : common('inputs-unchanged', routine, `no write to ${buffer}`, observed);
}

function common(clause: keyof typeof COMMON_CLAUSES, at: RoutineName, expected: string, observed: string): Breach {
  return { routine: at, clause, ...COMMON_CLAUSES[clause], expected, observed };
}
