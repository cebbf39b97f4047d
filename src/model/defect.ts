import * as v from 'valibot';
import { compareVersions } from '../support/versions.ts';
import type { Decision } from './decision.ts';
import { EXPOSURES } from './exposure.ts';
import { isSanitized, type Target } from './target.ts';

export const BUILD_KINDS = ['suffixed', 'conda', 'packaged', 'sanitized'] as const;

/** What is known of a defect, beside its replay. */
export const defectRecord = v.object({
  name: v.string(),
  summary: v.string(),
  /** That of the most ordinary way to reach it. Older files lack it. */
  exposure: v.optional(v.picklist(EXPOSURES)),
  /** The record of the same fault, seen in another way. The two count as one defect. */
  twinOf: v.optional(v.string()),
  /** Which cases its trigger matches, in words. */
  trigger: v.string(),
  /** `cameIn` is set where the releases before it are known to be sound. */
  releases: v.object({ failing: v.array(v.string()), cameIn: v.optional(v.string()), fixedIn: v.optional(v.string()) }),
  /** Set if it only shows in one width. */
  width: v.optional(v.picklist([32, 64])),
  /** The binding at fault, if Scotch is not. `releases` then holds versions of the binding. */
  binding: v.optional(v.string()),
  /** Set if only one way of building a release has it, or with `sanitized`, shows it. */
  build: v.optional(v.picklist(BUILD_KINDS)),
  /** Set if it reads memory that cannot be poisoned, so that its replay can pass by luck. */
  erratic: v.optional(v.literal(true)),
});

/** The decision comes from the user's store, and overrides the releases. */
export type DefectRecord = v.InferOutput<typeof defectRecord> & Decision;

/**
 * How known defects relate to a replay whose failures they all account for.
 * `same`: they cause its failure. `beside`: its failure is gone, and theirs shows. `hidden`: they prevent a verdict.
 */
export type Bearing = 'same' | 'beside' | 'hidden';

/** Whether the target has the defect's mend, or its release lacks the defect. A failure there has another cause, or is back. */
export function isRecordedAsAbsent(record: DefectRecord, target: Target): boolean {
  if (record.pinned || record.accepted) return record.pinned === true;
  if (target.mended?.includes(record.name)) return true;
  const version = versionFor(record, target);
  return version !== undefined && isAbsentFromRelease(record, version);
}

/** Whether the release is from before the defect or after its fix. */
export function isAbsentFromRelease({ releases }: DefectRecord, version: string): boolean {
  const { cameIn = version, fixedIn } = releases;
  return compareVersions(version, cameIn) < 0 || (fixedIn !== undefined && compareVersions(version, fixedIn) >= 0);
}

/** By the record alone: from its first failing release until its fix. A binding's releases must be named exactly. */
export function isInRelease({ releases: { failing, fixedIn }, binding }: DefectRecord, version: string): boolean {
  if (binding !== undefined || failing.length === 0) return failing.includes(version);
  return compareVersions(version, failing[0]!) >= 0 && (fixedIn === undefined || compareVersions(version, fixedIn) < 0);
}

/** A defect is not "fixed" on a release from before it came, or in a width or a kind of build that never had it. */
export function couldHaveHad(record: DefectRecord, target: Target): boolean {
  const version = versionFor(record, target);
  const { releases, build } = record;
  if (version === undefined) return false;
  // A defect that was fixed within one major version is not reported as fixed on later major versions.
  if (Number.parseInt(version, 10) > Number.parseInt(releases.failing.at(-1) ?? version, 10) && releases.fixedIn)
    return false;
  if (build === 'suffixed' && target.suffix === '') return false;
  if (build === 'packaged' && target.build) return false;
  if (build === 'conda' && !target.spec.startsWith('conda:')) return false;
  return compareVersions(version, releases.failing[0] ?? '') >= 0 && canShowIn(record, target);
}

/** Whether the target's release lies from the first to the last that is recorded as having it. */
export function isRecordedAsFailing(record: DefectRecord, target: Target): boolean {
  const last = record.releases.failing.at(-1);
  return last !== undefined && couldHaveHad(record, target) && compareVersions(versionFor(record, target)!, last) <= 0;
}

/** A defect passes in the other width, or without the sanitizer that it needs, whatever the release. */
export function canShowIn(record: DefectRecord, target: Target): boolean {
  return (record.width ?? target.width) === target.width && !lacksSanitizerFor(record, target);
}

export function lacksSanitizerFor({ build }: DefectRecord, target: Target): boolean {
  return build === 'sanitized' && !isSanitized(target);
}

/** The target's version of what has the defect, if that is known. */
function versionFor({ binding }: DefectRecord, target: Target): string | undefined {
  if (binding !== undefined) return target.binding?.name === binding ? target.binding.version : undefined;
  return target.binding?.hasLibrary === false ? undefined : target.version;
}

export function fixText({
  releases: { fixedIn },
  build,
}: {
  readonly releases: { readonly fixedIn?: string };
  readonly build?: string | undefined;
}): string {
  if (fixedIn) return `fixed in ${fixedIn}`;
  // The newest releases come prebuilt, so no sanitizer has tried them.
  return build === 'sanitized' ? 'no fix is recorded' : 'not fixed in any release';
}

/** Such as `the known defect color-same-round (fixed in 7.0.11)`. */
export function defectsText(records: readonly DefectRecord[]): string {
  const names = records.map((record) => `${record.name} (${fixText(record)})`);
  return `the known defect${names.length > 1 ? 's' : ''} ${names.join(' and ')}`;
}

/** Leaves out each twin whose other half is among the items, so that a defect counts once. */
export function withoutTwins<T>(
  items: readonly T[],
  recordOf: (item: T) => Pick<DefectRecord, 'name' | 'twinOf'> | undefined,
): T[] {
  const names = new Set(items.flatMap((item) => recordOf(item)?.name ?? []));
  return items.filter((item) => !names.has(recordOf(item)?.twinOf ?? ''));
}
