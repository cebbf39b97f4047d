import type { CaseInputs } from '../../inputs/record.ts';
import { COMMON_CLAUSES } from '../../model/common-clauses.ts';
import type { Death } from '../../model/death.ts';
import type { Outputs } from '../../model/observation.ts';
import type { Property } from '../property.ts';
import type { FailureData, Trigger, Triggers } from '../trigger.ts';
import { isCause, outputsFor } from './cause.ts';
import { guess, type Translation, translate, translationsOf } from './translation.ts';

/** A property of one of these judges other calls than this one, which is all that a translation would match. */
const SETS_UP = /^(random|context)/;

/**
 * The triggers, with those that the user's properties borrow. A known defect accounts for a case of theirs where it
 * accounts for the built-in case that makes the same calls. docs/library.md has the limits.
 */
export function withBorrowed(triggers: Triggers, builtIn: readonly Property[], own: readonly Property[]): Triggers {
  const triggered = new Set(Object.values(triggers).flatMap((all) => all.map(({ property }) => property)));
  const lenders = builtIn.filter(({ id, inC, routine }) => !inC && triggered.has(id) && !SETS_UP.test(routine));
  const loans = own.map((borrower) => ({
    borrower,
    translations: lenders.flatMap((one) => translationsOf(borrower, one)),
  }));
  const borrowed = (trigger: Trigger) =>
    loans.flatMap(({ borrower, translations }) =>
      translations.filter(({ lender }) => lender.id === trigger.property).map((one) => borrow(trigger, one, borrower)),
    );
  return Object.fromEntries(Object.entries(triggers).map(([name, all]) => [name, [...all, ...all.flatMap(borrowed)]]));
}

function borrow(trigger: Trigger, translation: Translation, borrower: Property): Trigger {
  const property = borrower.id;
  const clauses = borrower.clauses.map(([name]) => name);
  const translated = (inputs: CaseInputs) => translate(translation, borrower, inputs);
  if (trigger.kind === 'touch') {
    const { breaks } = trigger.signs;
    // This is asked of every case, so the costly proof that the calls are the same comes last.
    const applies = (inputs: CaseInputs) =>
      orFalse(() => trigger.applies(guess(translation, borrower, inputs))) && translated(inputs) !== undefined;
    return {
      ...trigger,
      property,
      signs: { ...trigger.signs, ...(breaks && { breaks: [...breaks, ...clauses] }) },
      applies,
    };
  }
  if (trigger.kind === 'stopped')
    return {
      ...trigger,
      property,
      applies(inputs: CaseInputs, death: Death) {
        const theirs = translated(inputs);
        return theirs !== undefined && trigger.applies(theirs.inputs, death);
      },
    };
  return {
    ...trigger,
    property,
    clauses: [...clauses, ...trigger.clauses.filter((name) => name in COMMON_CLAUSES)],
    applies(inputs: CaseInputs, outputs: Outputs, failure: FailureData) {
      const same = translated(inputs);
      if (!same) return false;
      const own = borrower.clauses.find(([name]) => name === failure.clause)?.[1];
      if (!own) return orFalse(() => trigger.applies(same.inputs, outputsFor(same, outputs), failure));
      const isBroken = (seen: Outputs) => own.check(inputs, seen) !== undefined;
      return translation.lender.clauses.some((clause) =>
        orFalse(() => isCause(trigger, clause, same, outputs, isBroken)),
      );
    },
  };
}

/** A guess may be no valid case, and a clause may read an output of a call that the user's case does not make. */
function orFalse(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}
