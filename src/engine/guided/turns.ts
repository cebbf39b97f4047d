import { blockOf } from '../../model/blocks.ts';
import type { CostedCase, Survivor } from '../search/harvest.ts';
import type { Lead } from './pool.ts';

/** A turn has as many children as its budget of steps pays for, within these bounds. */
const TURN = { steps: 700_000, fewest: 2, most: 32 };
/** One turn in so many starts from the parent, since an heir may have come to a dead end. */
const FROM_PARENT = 4;

export interface Turn {
  readonly lead: Lead;
  /** The parent, or the heir of its goal. */
  readonly start: CostedCase & Partial<Survivor>;
  readonly children: number;
}

/**
 * Gives each turn to the edge that has had the least attention. So a new edge gets them all until it has caught up,
 * and the search goes down through nested conditions one after the other. `heirs` are by block.
 */
export function nextTurns(leads: readonly Lead[], heirs: ReadonlyMap<number, CostedCase>, count: number): Turn[] {
  return Array.from({ length: leads.length > 0 ? count : 0 }, () => {
    const lead = leads.reduce((least, other) => (attentionOf(other) < attentionOf(least) ? other : least));
    const { parent, goal } = lead;
    const start = (parent.turns++ % FROM_PARENT > 0 && heirs.get(blockOf(goal))) || parent;
    return { lead, start, children: Math.max(TURN.fewest, Math.min(TURN.most, Math.round(TURN.steps / start.cost))) };
  });
}

/**
 * Turns count too, or an edge that few children keep would take them all. It grows with the parent's cost, since most
 * rare edges need large graphs, and would leave no time for the rest.
 */
function attentionOf({ spent, parent: { cost, turns }, interest }: Lead): number {
  return ((spent + turns * Math.max(TURN.steps, TURN.fewest * cost)) * cost) / interest;
}
