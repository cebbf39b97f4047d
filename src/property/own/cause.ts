import type { Violation } from '../../model/failure.ts';
import { type Outputs, outputsOf, type Value, Withheld } from '../../model/observation.ts';
import { outputName } from '../../model/program.ts';
import { cName } from '../../model/routines/index.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput } from '../../model/routines/roles.ts';
import type { Property } from '../property.ts';
import type { Trigger } from '../trigger.ts';
import type { Translated } from './translation.ts';

/**
 * Whether a known wrong answer is why a clause of the user's `isBroken`. The lender's clause must reject the outputs,
 * and the trigger excuse that. The user's clause must read them, and hold once the wrong cells are put right, if they can be.
 */
export function isCause(
  trigger: Trigger & { readonly kind: 'excuse' },
  [clause, { check, routine }]: Property['clauses'][number],
  same: Translated,
  outputs: Outputs,
  isBroken: (outputs: Outputs) => boolean,
): boolean {
  const { lender, inputs } = same;
  const theirs = outputsFor(same, outputs);
  const violation = trigger.clauses.includes(clause) && check(inputs, theirs);
  if (!violation) return false;
  const blamed = cName(lender.blame(violation.routine ?? routine ?? lender.routine, inputs));
  if (!trigger.applies(inputs, theirs, { ...violation, clause, routine: blamed, facts: violation.facts ?? {} }))
    return false;
  const names = namesOf(same);
  const wrong = names.find(([name]) => name === violation.facts?.output);
  const cells = wrong && putRight(wrong[0], theirs, (seen) => check(inputs, seen));
  return cells
    ? !isBroken(outputs.with({ [wrong[1]]: cells }))
    : reads(
        isBroken,
        outputs,
        names.map(([, ours]) => ours),
      );
}

/** The outputs of the user's call, under the lender's names. */
export function outputsFor(same: Translated, outputs: Outputs): Outputs {
  const given = namesOf(same).filter(([, ours]) => outputs.names().includes(ours));
  const values: Record<string, Value> = Object.fromEntries(
    given.map(([theirs, ours]) => [theirs, outputs.value(ours)]),
  );
  const messages = outputs.errors()?.map((error) => `ERROR: ${error}`);
  return outputsOf({ kind: 'returned', values, damage: [], ...(messages && { messages }) });
}

/** Gives each cell that the check names a value that no other has. Undefined if that does not satisfy it. */
function putRight(name: string, outputs: Outputs, check: (seen: Outputs) => Violation | undefined) {
  const value = outputs.value(name);
  if (!Array.isArray(value)) return undefined;
  const cells = [...value];
  const changed = outputs.with({ [name]: cells });
  const most = cells.reduce((largest, cell) => Math.max(largest, cell), 0);
  for (let violation = check(changed), fresh = most + 1; violation; violation = check(changed)) {
    const cell = violation.facts?.index ?? violation.vertices?.[0];
    if (cell === undefined || cells[cell]! > most) return undefined;
    cells[cell] = fresh++;
  }
  return cells;
}

function reads(check: (outputs: Outputs) => unknown, outputs: Outputs, withheld: readonly string[]): boolean {
  const kept = outputs.names().filter((name) => !withheld.includes(name));
  const values = Object.fromEntries(kept.map((name) => [name, outputs.value(name)]));
  try {
    check(outputsOf({ kind: 'returned', values, damage: [], withheld }));
    return false;
  } catch (error) {
    return error instanceof Withheld;
  }
}

function namesOf({ theirs, ours }: Translated): (readonly [theirs: string, ours: string])[] {
  const names = planOf(ours.routine)
    .parameters.filter(isOutput)
    .map(({ name }) => [outputName(theirs, name), outputName(ours, name)] as const);
  return theirs.result && ours.result ? [...names, [theirs.result, ours.result]] : names;
}
