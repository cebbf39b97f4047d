import type { CaseInputs } from '../inputs/record.ts';
import { type Death, siteOf } from '../model/death.ts';
import type { Failure } from '../model/failure.ts';
import { directOf, type Observation, type Outputs, outputsOf, Withheld } from '../model/observation.ts';
import { cName } from '../model/routines/index.ts';
import type { Property } from './property.ts';
import { firmSigns, isSignOf, type Signs } from './signs.ts';

/** What a trigger may read of a failure. It has no sentence, so that rewording one changes no verdict. */
export type FailureData = Pick<Failure, 'clause' | 'routine' | 'facts' | 'assertion'>;

/** Which cases of one property a known defect accounts for. It must be as narrow as the defect. */
export type Trigger = {
  readonly property: string;
  /** Set if it only matches a user's strategy string. It names a property whose own cases can meet the defect. */
  readonly lentBy?: string;
} & (
  | { readonly kind: 'touch'; readonly signs: Signs; applies(inputs: CaseInputs): boolean }
  | { readonly kind: 'stopped'; applies(inputs: CaseInputs, death: Death): boolean }
  | {
      readonly kind: 'excuse';
      readonly clauses: readonly string[];
      applies(inputs: CaseInputs, outputs: Outputs, failure: FailureData): boolean;
    }
);

/** By the name of the defect. */
export type Triggers = Readonly<Record<string, readonly Trigger[]>>;

/**
 * For a defect that crashes, hangs or spoils memory. Matching cases run apart, in a worker that is then thrown away.
 * It excuses nothing until `showing` gives it signs.
 */
export function touch<Inputs>(property: Property<Inputs>, applies: (inputs: Inputs) => boolean): Trigger {
  return { kind: 'touch', property: property.id, signs: {}, applies: (inputs) => applies(inputs as Inputs) };
}

/** The triggers of one defect, with the failures of its touched cases that are that defect. */
export function showing(signs: Signs, triggers: readonly Trigger[]): Trigger[] {
  return triggers.map((trigger) => (trigger.kind === 'touch' ? { ...trigger, signs } : trigger));
}

/** For a defect that only gives a wrong answer: matching cases run, and every other clause still judges them. */
export function excuse<Inputs>(
  property: Property<Inputs>,
  clauses: readonly string[],
  applies: (inputs: Inputs & { readonly seed: number }, outputs: Outputs, failure: FailureData) => boolean,
): Trigger {
  return {
    kind: 'excuse',
    property: property.id,
    clauses,
    applies: (inputs, ...seen) => applies(inputs as Inputs & CaseInputs, ...seen),
  };
}

/** For a defect that a sanitizer stops: matching cases run, and only that report from those functions is known. */
export function stopped<Inputs>(
  property: Property<Inputs>,
  report: string,
  functions: RegExp,
  applies: (inputs: Inputs) => boolean = () => true,
): Trigger {
  return {
    kind: 'stopped',
    property: property.id,
    applies: (inputs, death) =>
      death.sanitizer === report && functions.test(siteOf(death)?.function ?? '') && applies(inputs as Inputs),
  };
}

/** For a defect that calls `exit` before Scotch prints an error of its own. It spoils nothing, so its cases run as usual. */
export function exits<Inputs>(
  property: Property<Inputs>,
  status: number,
  applies: (inputs: Inputs) => boolean,
): Trigger {
  return {
    kind: 'stopped',
    property: property.id,
    applies: (inputs, death) => death.exitStatus === status && !death.firstError && applies(inputs as Inputs),
  };
}

/** A property that calls Fortran wrappers makes its calls in C too, and so meets the defects of C. So it is with `basedOn`. */
export function isTriggerOf({ id, inC, basedOn }: Property, { property, lentBy }: Trigger): boolean {
  return property === id || (property === (inC ?? basedOn)?.id && !lentBy);
}

/** What some known defects account for in one property. */
export class Waiver {
  readonly #property: Property;
  readonly #triggers: readonly Trigger[];
  /** A trigger sees a large graph, and not its recipe. */
  readonly #decode: (stored: CaseInputs) => CaseInputs;

  constructor(property: Property, triggers: readonly Trigger[]) {
    this.#property = property;
    this.#triggers = triggers.filter((trigger) => isTriggerOf(property, trigger));
    this.#decode = property.input.decode ?? ((stored) => stored);
  }

  /** The same, less the signs that are only guesses. */
  get firm(): Waiver {
    const firm = (one: Trigger) => (one.kind === 'touch' ? { ...one, signs: firmSigns(one.signs) } : one);
    return new Waiver(this.#property, this.#triggers.map(firm));
  }

  /** Whether no generated case can meet these defects. */
  get isEmpty(): boolean {
    return this.#triggers.every(({ lentBy }) => lentBy);
  }

  /** Whether a touched case may hang. */
  get mayHang(): boolean {
    return this.#triggers.some((trigger) => trigger.kind === 'touch' && trigger.signs.loopsIn);
  }

  /** Whether a touched case may use memory that is not its own. */
  get mayStray(): boolean {
    return this.#triggers.some((trigger) => trigger.kind === 'touch' && trigger.signs.strays);
  }

  /** Whether a defect may crash on this case, hang or spoil memory. */
  touches(inputs: CaseInputs): boolean {
    return this.#triggers.some((trigger) => this.#isTouchedBy(trigger, inputs));
  }

  /** Whether a defect uses memory that is not its own on this case. */
  strays(inputs: CaseInputs): boolean {
    return this.#triggers.some(
      (trigger) => trigger.kind === 'touch' && trigger.signs.strays && this.#isTouchedBy(trigger, inputs),
    );
  }

  /** Whether a trigger touches `inputs` that does not touch `start`. */
  touchesAnew(inputs: CaseInputs, start: CaseInputs): boolean {
    return this.#triggers.some((trigger) => this.#isTouchedBy(trigger, inputs) && !this.#isTouchedBy(trigger, start));
  }

  /** The failures that no trigger accounts for. */
  unexplained(inputs: CaseInputs, observation: Observation, failures: readonly Failure[]): readonly Failure[] {
    const accountsFor = (trigger: Trigger, failure: Failure) => {
      if (trigger.kind === 'touch') return isSignOf(trigger.signs, failure) && this.#isTouchedBy(trigger, inputs);
      if (trigger.kind === 'stopped')
        return observation.kind === 'crashed' && trigger.applies(this.#decode(inputs), observation);
      if (observation.kind !== 'returned' || !trigger.clauses.includes(failure.clause)) return false;
      const isInherited = trigger.property === this.#property.inC?.id;
      if (isInherited && failure.routine === cName(this.#property.blame(this.#property.routine, inputs))) return false;
      // A trigger may read an output that a binding does not give.
      const values = { ...observation.direct?.values, ...observation.values };
      const outputs = outputsOf(isInherited && observation.direct ? directOf(observation) : { ...observation, values });
      return unlessWithheld(() => trigger.applies(this.#decode(inputs), outputs, failure));
    };
    return failures.filter((failure) => !this.#triggers.some((trigger) => accountsFor(trigger, failure)));
  }

  #isTouchedBy(trigger: Trigger, inputs: CaseInputs): boolean {
    return trigger.kind === 'touch' && trigger.applies(this.#decode(inputs));
  }
}

function unlessWithheld(applies: () => boolean): boolean {
  try {
    return applies();
  } catch (error) {
    if (error instanceof Withheld) return false;
    throw error;
  }
}
