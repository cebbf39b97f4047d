import * as v from 'valibot';
import { EXPOSURES } from './exposure.ts';
import type { Report, Shard } from './report.ts';

export const changeSchema = v.object({
  kind: v.picklist(['new', 'regressed', 'fixed', 'open']),
  seed: v.string(),
  defect: v.optional(v.string()),
  property: v.string(),
  summary: v.string(),
  /** That of its finding. A fix has none. */
  exposure: v.optional(v.picklist(EXPOSURES)),
  /** It has no replay file. */
  unstored: v.optional(v.literal(true)),
  /** The release on which it was seen, and that release's `--target`. */
  release: v.string(),
  spec: v.string(),
  /** The oldest release from which it is known to fail without a break. */
  since: v.optional(v.string()),
  /** The release before that, if the case passes there. */
  lastGood: v.optional(v.string()),
});

export type Change = v.InferOutput<typeof changeSchema>;

/** docs/nightly.md describes each field. */
export interface Night extends Readonly<Record<Change['kind'], readonly Change[]>> {
  readonly feed: string;
  readonly shard?: Shard | undefined;
  readonly releases: readonly Visit[];
  /** False if a release could not be tested, or a shard is missing. */
  readonly complete: boolean;
}

export interface Visit {
  readonly name: string;
  readonly spec: string;
  readonly status: 'tested' | 'searched further' | 'not tested';
  readonly reason?: string;
}

export type NightReport = Report & { readonly nightly: Night };
