import type { CostedCase } from '../search/harvest.ts';
import type { Lead } from './pool.ts';

/** A turn has as many mutants as its budget of steps pays for, within these bounds. */
const TURN = { steps: Number(process.env.STEPS ?? 1_500_000), fewest: 2, most: 32 };
/** What a turn counts for, as a share of its budget. Without it, an edge that few mutants keep would take all turns. */
const TURN_SHARE = Number(process.env.TS ?? 1);
const P = Number(process.env.P ?? 0);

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
  const attention = ({ spent, parent, interest }: Lead) =>
    ((spent + TURN_SHARE * Math.max(TURN.steps, TURN.fewest * parent.cost) * parent.turns) * parent.cost ** P) /
    interest;
  return Array.from({ length: leads.length > 0 ? count : 0 }, () => {
    const lead = leads.reduce((least, other) => (attention(other) < attention(least) ? other : least));
    const { parent } = lead;
    const start = (parent.turns++ % 4 > 0 && !process.env.NOHEIR && parent.heir) || parent;
    return { lead, start, mutants: Math.max(TURN.fewest, Math.min(TURN.most, Math.round(TURN.steps / start.cost))) };
  });
}
