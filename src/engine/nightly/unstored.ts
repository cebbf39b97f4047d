import * as v from 'valibot';
import { SYMPTOMS } from '../../model/failure.ts';
import type { Change } from '../../model/night.ts';
import type { State } from '../../store/nightly-state.ts';
import { recurs } from '../cause/recurrence.ts';
import { keyOf, SOME_RATE } from './key.ts';

export const shardFinding = v.object({
  ...v.entriesFromList(['seed', 'property', 'routine', 'clause', 'observed'], v.string()),
  status: v.picklist(['new', 'known', 'flaky']),
  symptom: v.picklist(SYMPTOMS),
  targets: v.array(v.string()),
  sightings: v.optional(v.number()),
  file: v.optional(v.string()),
  defect: v.optional(v.object({})),
});

/** A shard's finding, with the release that it was found on. */
export type ShardFinding = v.InferOutput<typeof shardFinding> & Pick<Change, 'release' | 'spec'>;

/**
 * A rare failure may have no replay for the concluding night to confirm. So it counts as new if a
 * shard called it new or if it recurs among them. Adds it to the state as seen and unreported.
 */
export function recordUnstored(findings: readonly ShardFinding[], state: State): void {
  for (const finding of findings) {
    const { seed, status, property, routine, clause, symptom, observed, release, spec, file, defect } = finding;
    const key = keyOf({ seed, status: 'new', property, routine, clause, symptom, intermittent: SOME_RATE }, state);
    if (file || defect || state.seen.includes(key)) continue;
    const having = (wanted: string) => findings.filter((other) => other.spec === spec && other.status === wanted);
    if (status !== 'new' && !recurs(finding, having('flaky'), having('new'))) continue;
    const summary = `${routine}, now and then: ${observed}`;
    state.unreported.push({ kind: 'new', seed, property, summary, unstored: true, release, spec, since: release });
    state.seen.push(key);
  }
}
