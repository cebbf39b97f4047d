import type { Ran } from './blocks.ts';
import type { Death } from './death.ts';
import type { RoutineName } from './routines/index.ts';

/** Every output cell holds this before the call. It is no part, rank, color or root marker at either width. */
export const UNWRITTEN = -1_234_567_891;

/** A number, an array, the text of a file or a name, or a null pointer. */
export type Value = number | readonly number[] | string | null;

/** What a subject saw when it ran a program. It holds no judgement. */
export type Observation = Returned | Died | Unsupported;

export interface Unsupported {
  readonly kind: 'unsupported';
  readonly reason: string;
  /** The case was never meant for this target, as when its numbers need the other width. Nothing is missing. */
  readonly byDesign?: true;
  /** An adapter was given the case, and could not answer it. */
  readonly wasSent?: true;
  /** An adapter has its routines, and not all that it needs of them. */
  readonly lacksFeature?: true;
}

/** Picks the reason of the case that came closer to being judged, since the other may concern only a few cases. */
export function preferredSkip(first: Unsupported | undefined, second: Unsupported): Unsupported {
  const weight = ({ wasSent, lacksFeature }: Unsupported) => (wasSent ? 2 : Number(lacksFeature === true));
  return first && weight(first) >= weight(second) ? first : second;
}

export interface Returned {
  readonly kind: 'returned';
  readonly values: Readonly<Record<string, Value>>;
  readonly damage: readonly Damage[];
  /** The call whose status ended the program early. Outputs mean nothing then. */
  readonly failed?: { readonly routine: RoutineName; readonly status: number; readonly raised?: string };
  /** Some ranks did not return, so their outputs are missing. */
  readonly lacksRanks?: true;
  /** Outputs that a binding does not give. */
  readonly withheld?: readonly string[];
  /** The statuses of calls that raised an exception. They are only known to differ from `success`. */
  readonly guessed?: readonly Guess[];
  /** Clauses that a binding does not promise, and why. */
  readonly unpromised?: Readonly<Record<string, string>>;
  /** What the binding's library does with the same calls, or C with those of a Fortran wrapper. */
  readonly direct?: Returned;
  /** The outputs that a wrapper does not give, or in which two direct runs may differ. */
  readonly incomparable?: readonly string[];
  /** What the library printed. */
  readonly messages?: readonly string[];
  /** What the `measured` calls took. */
  readonly usage?: Usage;
  /** Only an instrumented build gives it. */
  readonly ran?: Ran;
}

export interface Guess {
  readonly name: string;
  readonly success: number;
  readonly routine: RoutineName;
  readonly raised: string;
}

export interface Usage {
  /** Processor time. */
  readonly seconds: number;
  /** The most by which the resident memory grew, where that can be read. */
  readonly bytes?: number | undefined;
  /** It was kept off its processor for part of the call. */
  readonly wasDelayed?: boolean | undefined;
  /** Where it ran, if that was in one process. */
  readonly processor?: number | undefined;
}

/** The times add up. Memory is that of the call, or the rank, that needed most. */
export function jointUsage(parts: readonly Usage[]): { usage?: Usage } {
  if (parts.length < 2) return parts[0] ? { usage: parts[0] } : {};
  const peaks = parts.flatMap(({ bytes }) => bytes ?? []);
  const seconds = parts.reduce((sum, part) => sum + part.seconds, 0);
  const wasDelayed = parts.some((part) => part.wasDelayed);
  return { usage: { seconds, wasDelayed, bytes: peaks.length > 0 ? Math.max(...peaks) : undefined } };
}

export interface Died extends Death {
  readonly kind: 'crashed' | 'hung';
  /** The call in progress, if there was one. */
  readonly routine?: RoutineName;
  readonly messages?: readonly string[];
}

/** A write where none is allowed: into a guard zone, or into an input. */
export interface Damage {
  readonly kind: 'overrun' | 'changed-input';
  readonly routine: RoutineName;
  readonly buffer: string;
  /** Counted from the buffer's first cell, so below 0 or from `length` on for an overrun. */
  readonly cell: number;
  readonly length: number;
  readonly value: number;
}

/** Thrown at a clause that reads an output which a binding does not give. */
export class Withheld {
  readonly output: string;

  constructor(output: string) {
    this.output = output;
  }
}

/** The direct run, with what was printed in all runs. */
export function directOf({ direct, messages }: Returned): Returned {
  return { ...direct!, ...(messages && { messages }) };
}

/** The text of the error that Scotch printed on this line, if it did. */
export function errorIn(line: string): string | undefined {
  return /ERROR: (.*)/.exec(line)?.[1]?.trim();
}

const NO_MESSAGES: readonly string[] = [];

export function outputsOf({ values, withheld, unpromised, messages = NO_MESSAGES }: Returned): Outputs {
  // Only a binding has `unpromised`. It may keep Scotch's messages to itself.
  const printed = unpromised ? undefined : messages;
  if (!withheld) return new Outputs(values, '', printed);
  const guarded = { ...values };
  for (const output of withheld.filter((name) => !(name in values))) {
    const get = () => {
      throw new Withheld(output);
    };
    // It is not among `names()`, so a clause that compares all outputs of two runs compares those that there are.
    Object.defineProperty(guarded, output, { get, configurable: true });
  }
  return new Outputs(guarded, '', printed);
}

/** The outputs of a program by name, as clauses read them. */
export class Outputs {
  readonly #values: Readonly<Record<string, Value>>;
  readonly #prefix: string;
  readonly #messages: readonly string[] | undefined;

  constructor(values: Readonly<Record<string, Value>>, prefix = '', messages?: readonly string[]) {
    this.#values = values;
    this.#prefix = prefix;
    this.#messages = messages;
  }

  /** The errors that Scotch printed, without what precedes their text. Undefined where they cannot be seen. */
  errors(): string[] | undefined {
    return this.#messages?.flatMap((line) => errorIn(line) ?? []);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.#values, this.#prefix + name);
  }

  /** The outputs whose names start with `prefix` and a dot, by the rest of their names. */
  under(prefix: string): Outputs {
    return new Outputs(this.#values, `${this.#prefix}${prefix}.`, this.#messages);
  }

  /** These outputs with some of them replaced. Those that a binding withholds stay so. */
  with(changes: Readonly<Record<string, Value>>): Outputs {
    const changed = Object.entries(changes).map(([name, value]) => [this.#prefix + name, { value, enumerable: true }]);
    const all = { ...Object.getOwnPropertyDescriptors(this.#values), ...Object.fromEntries(changed) };
    return new Outputs(Object.defineProperties({}, all), this.#prefix, this.#messages);
  }

  names(): string[] {
    const names = Object.keys(this.#values).filter((name) => name.startsWith(this.#prefix));
    return names.map((name) => name.slice(this.#prefix.length));
  }

  number(name: string): number {
    const value = this.#read(name);
    if (typeof value !== 'number') throw new Error(`no call of this case gives a number named "${name}"`);
    return value;
  }

  array(name: string): readonly number[] {
    const value = this.#read(name);
    if (!Array.isArray(value)) throw new Error(`no call of this case gives an array named "${name}"`);
    return value;
  }

  /** For an array that the routine points to, which may be absent. One that it never set counts as absent too. */
  arrayOrNull(name: string): readonly number[] | null {
    return this.value(name) === null || this.value(name) === UNWRITTEN ? null : this.array(name);
  }

  text(name: string): string {
    const value = this.#read(name);
    if (typeof value !== 'string') throw new Error(`no call of this case gives a text named "${name}"`);
    return value;
  }

  value(name: string): Value {
    const value = this.#read(name);
    if (value === undefined) throw new Error(`no call of this case gives an output named "${name}"`);
    return value;
  }

  #read(name: string): Value | undefined {
    return this.#values[this.#prefix === '' ? name : this.#prefix + name];
  }
}

export function showCell(value: number | undefined): string {
  return value === UNWRITTEN ? 'unwritten' : String(value);
}
