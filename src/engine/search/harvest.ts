import type { CaseInputs } from '../../inputs/record.ts';
import type { Ran } from '../../model/blocks.ts';

/** The steps that take as long as our own work on a small case. */
const STEPS_PER_CASE = 20_000;
/** A case that reaches nothing new is only worth keeping if it makes some edge this much cheaper. */
const CHEAPER = 1.5;

/** What the search of one property has reached so far. */
export interface Seen {
  /** How many edges the build has. */
  readonly edgeCount: number;
  readonly edges: Uint32Array;
  /** For each of `edges`, the cost of the cheapest case that reaches it. */
  readonly costs: Float32Array;
  /** For each case that the wave mutates, the edge for whose sake it does. */
  readonly goals: readonly number[];
}

export interface CostedCase {
  readonly inputs: CaseInputs;
  readonly cost: number;
}

export interface Gain extends CostedCase {
  readonly edges: Uint32Array;
}

/** What the passing cases of one batch ran. */
export interface Harvest {
  /** For each edge that was seen before, the cost of those that reached it. */
  readonly spent: Float32Array;
  readonly gains: readonly Gain[];
  /** By the place of a case in the wave's choice: the last case from it that passed, and reached its goal if it has one. */
  readonly survivors: ReadonlyMap<number, CostedCase>;
}

/** Sifts the cases of a batch, where they run, so that only the few that matter are sent to the supervisor. */
export class Harvester {
  readonly #seen: Seen;
  readonly #surcharge: number;
  readonly #costs: Float32Array;
  readonly #spent: Float32Array;
  readonly #gains: Gain[] = [];
  readonly #survivors = new Map<number, CostedCase>();

  /** Each cost is multiplied by `surcharge`. */
  constructor(seen: Seen, surcharge: number) {
    this.#seen = seen;
    this.#surcharge = surcharge;
    this.#costs = new Float32Array(seen.edgeCount).fill(Number.POSITIVE_INFINITY);
    this.#spent = new Float32Array(seen.edgeCount);
    for (let at = 0; at < seen.edges.length; at++) this.#costs[seen.edges[at]!] = seen.costs[at]!;
  }

  /** `pick` is the case's entry in the wave's choice. */
  add(inputs: CaseInputs, pick: number, { edges, steps }: Ran): void {
    const cost = (steps + STEPS_PER_CASE) * this.#surcharge;
    const goal = this.#seen.goals[pick];
    const costs = this.#costs;
    const spent = this.#spent;
    let keepsGoal = goal === undefined;
    let dearest = 0;
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at]!;
      spent[edge]! += cost;
      if (edge === goal) keepsGoal = true;
      if (costs[edge]! > dearest) dearest = costs[edge]!;
    }
    if (pick >= 0 && keepsGoal) this.#survivors.set(pick, { inputs, cost });
    if (dearest <= CHEAPER * cost) return;
    for (const edge of edges) costs[edge] = Math.min(costs[edge]!, cost);
    this.#gains.push({ inputs, cost, edges: edges.slice() });
  }

  get harvest(): Harvest {
    const { edges } = this.#seen;
    const spent = new Float32Array(edges.length).map((_, at) => this.#spent[edges[at]!]!);
    return { spent, gains: this.#gains, survivors: this.#survivors };
  }
}
