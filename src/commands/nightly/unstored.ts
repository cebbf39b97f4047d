import * as v from 'valibot';
import { recurs } from '../../engine/cause/recurrence.ts';
import { SYMPTOMS } from '../../model/failure.ts';
import type { Change, State } from '../../store/nightly-state.ts';
import { keyOf } from './compare.ts';

export const shardFinding = v.object({
  ...v.entriesFromList(['seed', 'status', 'property', 'routine', 'clause', 'observed'], v.string()),
  symptom: v.picklist(SYMPTOMS),
  targets: v.array(v.string()),
  sightings: v.optional(v.number()),
  file: v.optional(v.string()),
  defect: v.optional(v.object({})),
});

/** A shard's finding, with the release that it was met on. */
export type Met = v.InferOutput<typeof shardFinding> & Pick<Change, 'release' | 'spec'>;

/**
 * A rare failure may have no replay for the concluding night to confirm. So it is new on the shards' word, if one of
 * them called it new or if it recurs among them. Notes in the state that it has been told.
 */
export function tellUnstored(met: readonly Met[], state: State): void {
  for (const finding of met) {
    const { seed, status, property, routine, observed, release, spec, file, defect } = finding;
    if (file || defect || state.seen.includes(keyOf(finding))) continue;
    const having = (wanted: string) => met.filter((other) => other.spec === spec && other.status === wanted);
    if (status !== 'new' && !recurs(finding, having('flaky'), having('new'))) continue;
    const summary = `${routine}, now and then: ${observed}`;
    state.unreported.push({ kind: 'new', seed, property, summary, unstored: true, release, spec, since: release });
    state.seen.push(keyOf(finding));
  }
}
