import type { Dice } from '../inputs/dice.ts';
import type { Graph } from '../model/graph/graph.ts';
import type { MarkStyle } from '../model/graph/recipe.ts';
import type { Measures } from '../model/measure.ts';
import type { Outputs } from '../model/observation.ts';
import type { Property } from './property.ts';

export type { Dice, Measures };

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
  measure(inputs: NoInfer<Inputs>, outputs: Outputs): Measures;
}

/** Checks a workload against the inputs of its property. */
export function defineWorkload<Inputs>(workload: Workload<Inputs>): Workload {
  return workload;
}
