import { Arbitrary, type Random, Stream, Value } from 'fast-check';
import * as v from 'valibot';
import type { Size } from '../model/finding.ts';
import type { Graph } from '../model/graph/graph.ts';
import type { Mesh } from '../model/graph/mesh.ts';
import type { WaysOffered } from '../model/program.ts';
import type { StringFamily } from '../model/strategy.ts';
import { Dice } from './dice.ts';
import { isSimpler } from './order.ts';
import type { Pass } from './pass.ts';

/** Values that the user gave. An input of that kind takes the value instead of drawing one. */
export interface Given extends Held {
  readonly graph?: Graph | undefined;
  /** With it, `graph` joins its nodes to its elements, and only gives the size of a case. */
  readonly mesh?: Mesh | undefined;
  /** Not the user's, but the adapter's. A case then takes some of them. */
  readonly ways?: WaysOffered | undefined;
}

/** Inputs that are the same in every case. */
export interface Held {
  /** A strategy string, or `default`. */
  readonly strategy?: string | undefined;
  readonly parts?: number | undefined;
  readonly threads?: number | undefined;
  readonly ranks?: number | undefined;
}

export interface Limits extends Given {
  readonly maxVertices: number;
}

/** Whether anything is given. A seed alone then cannot draw the case again. */
export function givesAny({ graph, mesh, strategy, parts, threads, ranks }: Given): boolean {
  return (graph ?? mesh ?? strategy ?? parts ?? threads ?? ranks) !== undefined;
}

/** The most that a generated graph may have. */
export const MOST_VERTICES = 1_000_000;

export const DEFAULT_MAX_VERTICES = 400;

/** Under the default limit, a few graphs are drawn with this many vertices. Any other limit is never exceeded. */
export const OUTSIZED = { least: 1025, most: 1500 };

/** Whether graphs of this size are made from recipes, where an input can. */
export function isPastOutsized(vertices: number): boolean {
  return vertices > OUTSIZED.most;
}

/** One kind of value in a case. It is a fast-check arbitrary, made by `defineInput`. */
export interface Input<T> extends InputDefinition<T>, Arbitrary<T> {
  /** The search passes its limits. fast-check passes none, and gets the default ones. */
  generate(random: Random, biasFactor: number | undefined, limits?: Limits): Value<T>;
}

/** What an input knows of its values: how to draw, mutate, simplify and show one, and how to check one from a file. */
export interface InputDefinition<T> {
  /** Valid by construction. */
  draw(dice: Dice, limits: Limits): T;
  /** A valid value near this one, for a guided search. Without it, a value is drawn anew. */
  mutate?(value: T, dice: Dice, limits: Limits): T;
  readonly passes: readonly Pass<T>[];
  /** Compared in dictionary order; lower is simpler. */
  complexity(value: T): number[];
  /**
   * The features that a pass could remove, such as a flag or loads. A minimal case keeps only those that its failure
   * needs, so they help to tell defects apart.
   */
  traits(value: T): string[];
  /** Why the value is invalid, or undefined if it is valid. */
  problem(value: unknown): string | undefined;
  /** The value as lines of a report. */
  describe(value: T): string[];
  size?(value: T): Size;
  ranks?(value: T): number;
  /** Whether the value is a corner case: Scotch's own check accepts it, but the manual does not promise support. */
  isCorner?(value: T): boolean;
  /** Only an input that takes `Limits.graph` has this. It says why it cannot take that graph. */
  refuses?(graph: Graph): string | undefined;
  /** The same for `Limits.mesh`. */
  refusesMesh?(mesh: Mesh): string | undefined;
  /** Only an input that takes a string from `Limits.strategy` has this. */
  readonly stringFamily?: StringFamily;
  /** The value with another graph in it, if nothing else in it depends on the graph. */
  withGraph?(value: T, graph: Graph): T | undefined;
  /** The arbitrary given to `fromArbitrary`. It generates and shrinks in place of `draw` and `passes`. */
  readonly wrapped?: Arbitrary<T>;
  /** Whether one of its fields is such an arbitrary. */
  readonly hasWrapped?: boolean;
  /** A case holds a large graph as its recipe, and a wrapped arbitrary's value as JSON. This gives the value. */
  decode?(stored: T): T;
}

/** Every input starts with these, in this order. V8 then sees one shape of object, and draws up to 8% faster. */
const MEMBERS =
  'draw mutate passes complexity traits problem describe size ranks isCorner refuses refusesMesh stringFamily withGraph wrapped hasWrapped decode';
const BLANK = Object.fromEntries(MEMBERS.split(' ').map((member) => [member, undefined]));

/** Makes a fast-check arbitrary that also has the definition's members. To vary an input, spread it into this. */
export function defineInput<T>(definition: InputDefinition<T>): Input<T> {
  return Object.assign(new InputArbitrary<T>(), BLANK, definition);
}

/** Passes need no context, so a stored value shrinks too. `draw` ignores fast-check's bias, since it has its own. */
class InputArbitrary<T> extends Arbitrary<T> {
  generate(this: Input<T>, random: Random, bias?: number, limits = { maxVertices: DEFAULT_MAX_VERTICES }): Value<T> {
    return this.wrapped?.generate(random, bias) ?? new Value(this.draw(new Dice(random), limits), undefined);
  }

  canShrinkWithoutContext(this: Input<T>, value: unknown): value is T {
    return this.wrapped?.canShrinkWithoutContext(value) ?? this.problem(value) === undefined;
  }

  shrink(this: Input<T>, value: T, context?: unknown): Stream<Value<T>> {
    if (this.wrapped) return this.wrapped.shrink(value, context);
    const complexity = this.complexity(value);
    return new Stream(this.passes.values())
      .flatMap((pass) => pass(value))
      .filter((candidate) => isSimpler(this.complexity(candidate), complexity))
      .map((candidate) => new Value(candidate, undefined));
  }
}

/** An input's `problem`, from a schema of its shape and a check of the rest. */
export function validator<T>(schema: v.GenericSchema<unknown, T>, check?: (value: T) => string | undefined) {
  return (value: unknown): string | undefined => {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return check?.(parsed.output);
    const path = v.getDotPath(parsed.issues[0]);
    return path ? `${path}: ${parsed.issues[0].message}` : parsed.issues[0].message;
  };
}

export function wholeNumber(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const INT32_MAX = 2 ** 31 - 1;
