import type { CaseInputs } from '../inputs/record.ts';
import { commonFailure } from '../model/common-clauses.ts';
import type { Failure, Violation } from '../model/failure.ts';
import {
  type Damage,
  type Died,
  directOf,
  type Observation,
  type Outputs,
  outputsOf,
  type Returned,
  Withheld,
} from '../model/observation.ts';
import type { Call } from '../model/program.ts';
import { cName, type RoutineName, routines, wrappedBy } from '../model/routines/index.ts';
import type { Routine } from '../model/routines/roles.ts';
import type { Clause, Property } from './property.ts';
import { differenceFrom } from './same-as-library.ts';

/** A failure before `Property.blame` has chosen the routine at fault. */
type UnblamedFailure = Omit<Failure, 'routine'> & { readonly routine: RoutineName };

const CLEAN_UP_ROUTINES = new Set(Object.values<Routine>(routines).map(({ freedBy }) => freedBy));

/** Every broken clause, so that no failure hides another. Those that cannot be judged are added to `unjudged`. */
export function judge(
  property: Property,
  inputs: CaseInputs,
  observation: Observation,
  unjudged?: Map<string, string>,
): Failure[] {
  const { inC } = property;
  if (!inC) return blamedFailures(property, inputs, observation, unjudged);
  if (!isOfWrapper(observation)) return blamedFailures(inC, inputs, observation, unjudged);
  // What goes wrong in C is no fault of the wrapper, and may leave outputs that nothing can be compared with.
  const hasDirect = observation.kind === 'returned' && !observation.lacksRanks;
  const ofC = hasDirect ? blamedFailures(inC, inputs, directOf(observation), unjudged) : [];
  return ofC.length > 0 ? ofC : blamedFailures(property, inputs, observation);
}

function blamedFailures(
  property: Property,
  inputs: CaseInputs,
  observation: Observation,
  unjudged?: Map<string, string>,
): Failure[] {
  const failures = unblamedFailures(property, inputs, observation, unjudged);
  if (failures.length === 0) return [];
  const isCorner = property.input.isCorner?.(inputs);
  return failures.map((failure) => {
    const blamed = property.blame(failure.routine, inputs);
    return {
      ...failure,
      routine: failure.symbol?.name ?? cName(blamed),
      basis: isCorner ? 'implied' : failure.basis,
      ...(!property.inC && ![blamed, property.routine].includes(failure.routine) && { shownIn: failure.routine }),
    };
  });
}

function isOfWrapper(observation: Observation): boolean {
  if (observation.kind === 'returned') return observation.direct !== undefined;
  return (
    observation.kind !== 'unsupported' &&
    observation.routine !== undefined &&
    wrappedBy(observation.routine) !== undefined
  );
}

function unblamedFailures(
  property: Property,
  inputs: CaseInputs,
  observation: Observation,
  unjudged?: Map<string, string>,
): UnblamedFailure[] {
  if (observation.kind === 'unsupported') return [];
  if (observation.kind !== 'returned') return [deathFailure(property, observation)];
  const failures = observation.damage.map(damageFailure);
  if (observation.failed)
    return [...failures, statusFailure(observation.failed, firstErrorOf(property, inputs, observation))];
  // The clauses judge what C gave, so all that is left is whether the wrapper gave the same.
  if (property.inC) return failures.length > 0 ? failures : differences(property, observation);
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
      failures.push({
        clause: name,
        symptom,
        basis,
        promise,
        ...one,
        facts: one.facts ?? {},
        routine: one.routine ?? routine,
      });
  }
  if (failures.length > 0 || !observation.direct) return failures;
  // A binding is only compared with a direct call that breaks no clause itself.
  const found = differences(property, observation);
  return found.length > 0 && unblamedFailures(property, inputs, observation.direct).length === 0 ? found : [];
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

function differences(property: Property, observation: Returned): UnblamedFailure[] {
  const facts = differenceFrom(observation.direct!, observation);
  if (!facts) return [];
  const vertices = facts.index === undefined ? undefined : [facts.index];
  return [{ ...commonFailure('same-as-library', facts), routine: property.routine, vertices }];
}

function deathFailure(property: Property, { kind, routine: call, messages: _, ...death }: Died): UnblamedFailure {
  // A death between calls or during clean-up comes from memory that the routine under test has corrupted.
  const routine = call && !CLEAN_UP_ROUTINES.has(call) ? call : property.routine;
  return { ...commonFailure(kind === 'crashed' ? 'no-crash' : 'terminates', { ...death, call }), routine };
}

function statusFailure(
  { routine, status, raised }: NonNullable<Returned['failed']>,
  firstError?: string,
): UnblamedFailure {
  return {
    ...commonFailure('succeeds', { call: routine, status, raised, ...(firstError && { firstError }) }),
    routine,
  };
}

/** Undefined if another call was allowed to fail, since the error may then be that one's. */
function firstErrorOf(property: Property, inputs: CaseInputs, observation: Returned): string | undefined {
  const [first] = outputsOf(observation).errors() ?? [];
  const mayFail = ({ routine, result }: Call) => result !== undefined && routines[routine].returns === 'status';
  return first && !property.program(inputs).some(mayFail) ? first : undefined;
}

function damageFailure({ kind, routine, buffer, cell, length, value }: Damage): UnblamedFailure {
  const facts = { call: routine, output: buffer, index: cell, length, observed: value };
  return { ...commonFailure(kind === 'overrun' ? 'within-bounds' : 'inputs-unchanged', facts), routine };
}
