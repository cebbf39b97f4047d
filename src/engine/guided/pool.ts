import type { CaseInputs } from '../../inputs/record.ts';
import { blockOf } from '../../model/blocks.ts';
import type { CostedCase, Gain, Seen } from '../search/harvest.ts';

/** A case that is the cheapest to reach some edge. */
export interface Parent extends CostedCase {
  /** A bit for the place of each edge that it reaches. */
  readonly reaches: Uint8Array;
  /** How many turns it has had at being mutated. */
  turns: number;
}

/** A parent, and the edge for which it deserves a turn. */
export interface Lead {
  readonly parent: Parent;
  readonly goal: number;
  /** The cost of all the cases that have reached that edge. */
  readonly spent: number;
  readonly interest: number;
}

/** The edges that the cases of one property have reached, each with what was spent on it, and with its cheapest case. */
export class Pool {
  /** The place of each edge in the three lists. */
  readonly #places = new Map<number, number>();
  readonly #blocks = new Set<number>();
  readonly #edges: number[] = [];
  readonly #spent: number[] = [];
  readonly #owners: Parent[] = [];

  /** Gives the edges that are new. */
  add({ inputs, cost, edges }: Gain): number[] {
    const fresh = [...edges].filter((edge) => !this.#places.has(edge));
    const reaches = new Uint8Array(Math.ceil((this.#edges.length + fresh.length) / 8));
    const parent = { inputs, cost, reaches, turns: 0 };
    for (const edge of edges) {
      if (!this.#places.has(edge)) {
        this.#places.set(edge, this.#edges.push(edge) - 1);
        this.#spent.push(cost);
        this.#owners.push(parent);
        this.#blocks.add(blockOf(edge));
      }
      const place = this.#places.get(edge)!;
      reaches[place >> 3]! |= 1 << (place & 7);
      if (cost < this.#owners[place]!.cost) this.#owners[place] = parent;
    }
    return fresh;
  }

  /** `spent` are in the order of an earlier `seen`. */
  count(spent: Float32Array): void {
    for (let place = 0; place < spent.length; place++) this.#spent[place]! += spent[place]!;
  }

  readonly hasRun = (block: number): boolean => this.#blocks.has(block);

  seen(): Pick<Seen, 'edges' | 'costs'> {
    const costs = new Float32Array(this.#owners.length);
    for (let place = 0; place < costs.length; place++) costs[place] = this.#owners[place]!.cost;
    return { edges: new Uint32Array(this.#edges), costs };
  }

  /** Each parent, with that of its edges on which least was spent, for the interest of the edge. */
  leads(interestOf: (edge: number) => number): Lead[] {
    const leads = new Map<Parent, Lead>();
    for (let place = 0; place < this.#edges.length; place++) {
      const [parent, goal, spent] = [this.#owners[place]!, this.#edges[place]!, this.#spent[place]!];
      const interest = interestOf(goal);
      const rival = leads.get(parent);
      if (!rival || spent / interest < rival.spent / rival.interest)
        leads.set(parent, { parent, goal, spent, interest });
    }
    return [...leads.values()];
  }

  /** Cases that reach every edge, and none of which can be left out. Those for the rarest edges come first. */
  minimal(): CaseInputs[] {
    const covers = new Uint16Array(this.#edges.length);
    const placesOf = ({ reaches }: Parent) => {
      const places: number[] = [];
      for (let place = 0; place < 8 * reaches.length; place++)
        if (reaches[place >> 3]! & (1 << (place & 7))) places.push(place);
      return places;
    };
    const chosen: { inputs: CaseInputs; places: number[] }[] = [];
    for (const rarest of [...covers.keys()].sort((left, right) => this.#spent[left]! - this.#spent[right]!)) {
      if (covers[rarest]! > 0) continue;
      const parent = this.#owners[rarest]!;
      chosen.push({ inputs: parent.inputs, places: placesOf(parent) });
      for (const place of chosen.at(-1)!.places) covers[place]!++;
    }
    return chosen.flatMap(({ inputs, places }) => {
      if (places.some((place) => covers[place] === 1)) return [inputs];
      for (const place of places) covers[place]!--;
      return [];
    });
  }
}
