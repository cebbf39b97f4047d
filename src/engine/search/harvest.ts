import type { CaseInputs } from '../../inputs/record.ts';
import { blockOf, type Ran } from '../../model/blocks.ts';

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

/** A case that reached its goal. */
export interface Survivor extends CostedCase, Pick<Ran, 'gap' | 'sides'> {}

export interface Gain extends CostedCase {
  readonly edges: Uint32Array;
}

/** What the passing cases of one batch ran. */
export interface Harvest {
  /** For each edge that was seen before, the cost of those that reached it. */
  readonly spent: Float32Array;
  readonly gains: readonly Gain[];
  /** By the place of a case in the wave's choice: of the cases from it that passed and reached their goal, the nearest to getting past it. */
  readonly survivors: ReadonlyMap<number, Survivor>;
}

/** Sifts the cases of a batch, where they run, so that only the few that matter are sent to the supervisor. */
export class Harvester {
  readonly #seen: Seen;
  readonly #pickAt: (index: number) => number;
  readonly #surcharge: number;
  readonly #costs: Float32Array;
  readonly #spent: Float32Array;
  readonly #gains: Gain[] = [];
  readonly #survivors = new Map<number, Survivor>();

  /** Each cost is multiplied by `surcharge`. */
  constructor(seen: Seen, pickAt: (index: number) => number, surcharge: number) {
    this.#pickAt = pickAt;
    this.#seen = seen;
    this.#surcharge = surcharge;
    this.#costs = new Float32Array(seen.edgeCount).fill(Number.POSITIVE_INFINITY);
    this.#spent = new Float32Array(seen.edgeCount);
    for (let at = 0; at < seen.edges.length; at++) this.#costs[seen.edges[at]!] = seen.costs[at]!;
  }

  /** The block of the goal of a case. */
  watchedFor(index: number): number | undefined {
    const goal = this.#seen.goals[this.#pickAt(index)];
    return goal === undefined ? undefined : blockOf(goal);
  }

  add(inputs: CaseInputs, index: number, { edges, steps, gap, sides }: Ran): void {
    const pick = this.#pickAt(index);
    const cost = (steps + STEPS_PER_CASE) * this.#surcharge;
    const goal = this.watchedFor(index);
    const costs = this.#costs;
    const spent = this.#spent;
    let keepsGoal = goal === undefined;
    let dearest = 0;
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at]!;
      spent[edge]! += cost;
      if (blockOf(edge) === goal) keepsGoal = true;
      if (costs[edge]! > dearest) dearest = costs[edge]!;
    }
    if (pick >= 0 && keepsGoal && gap <= (this.#survivors.get(pick)?.gap ?? gap))
      this.#survivors.set(pick, { inputs, cost, gap, sides });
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
