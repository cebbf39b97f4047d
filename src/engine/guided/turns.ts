import type { CostedCase } from '../search/harvest.ts';
import type { Lead } from './pool.ts';

/** A turn has as many mutants as its budget of steps pays for, within these bounds. */
const TURN = { steps: Number(process.env.STEPS ?? 1_500_000), fewest: 2, most: 32 };
/** What a turn counts for, in cases that reached the goal. Without it, an edge that few mutants keep would take all turns. */
const HITS_PER_TURN = Number(process.env.HPT ?? 8);

export interface Turn {
  readonly lead: Lead;
  /** The parent, or its heir. */
  readonly start: CostedCase;
  readonly mutants: number;
}

/**
 * Gives each turn to the edge that has had the least attention. So a new edge gets them all until it has caught up,
 * and the search goes down through nested conditions one after the other.
 */
export function nextTurns(leads: readonly Lead[], count: number): Turn[] {
  const attention = ({ hits, parent, interest }: Lead) => (hits + HITS_PER_TURN * parent.turns) / interest;
  return Array.from({ length: leads.length > 0 ? count : 0 }, () => {
    const lead = leads.reduce((least, other) => (attention(other) < attention(least) ? other : least));
    const { parent } = lead;
    const start = (parent.turns++ % 4 > 0 && !process.env.NOHEIR && parent.heir) || parent;
    return { lead, start, mutants: Math.max(TURN.fewest, Math.min(TURN.most, Math.round(TURN.steps / start.cost))) };
  });
}
