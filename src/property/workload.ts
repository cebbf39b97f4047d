import type { Dice } from '../inputs/dice.ts';
import type { Graph } from '../model/graph/graph.ts';
import type { MarkStyle } from '../model/graph/recipe.ts';
import type { Measures } from '../model/measure.ts';
import type { Property } from './property.ts';

export type { Dice };

/** One value of each of a workload's choices. */
export type Chosen = Readonly<Record<string, string>>;

/** The cases of a property that users really run, and how good a result is. `compare` runs them on two builds. */
export interface Workload<Inputs = unknown> {
  /** It gives the calls, the clauses and the known defects. */
  readonly property: Property<Inputs>;
  /** How many generated graphs of each size the first round has. */
  readonly cases: { readonly small: number; readonly medium: number; readonly large: number };
  /** The ways in which cases differ, beside the graph. A loss is looked for under each. List a value twice to favour it. */
  readonly choices: Readonly<Record<string, readonly string[]>>;
  /** The styles that each mark of the graph may have. */
  readonly marks?: Readonly<Record<string, readonly MarkStyle[]>>;
  /** A result that breaks one of these clauses is not measured, even if a known defect excuses it. */
  readonly needs: readonly string[];
  /** For a property that goes on to repeat its call: the case ends after the first, and only these clauses judge it. */
  readonly judgedBy?: readonly string[];
  inputs(graph: Graph, chosen: Chosen, dice: Dice): NoInfer<Inputs>;
  yardstick(inputs: NoInfer<Inputs>): Yardstick;
}

/** All that is needed to measure a result, here and in a C program. */
export interface Yardstick {
  readonly graph: Graph;
  /** The output that gives each vertex a part, or without `partCount` a rank. Under MPI each rank has a piece of it. */
  readonly output: string;
  /** The first part or rank. */
  readonly base?: number;
  readonly partCount?: number;
  /** The part -1 is a separator. */
  readonly hasSeparator?: true;
  /** For a mapping: the distances between the parts, row by row. */
  readonly distances?: readonly number[];
  /** The parts that the vertices had before. */
  readonly before?: readonly number[];
  measure(result: readonly number[]): Measures;
}

/** Checks a workload against the inputs of its property. */
export function defineWorkload<Inputs>(workload: Workload<Inputs>): Workload {
  return workload;
}
