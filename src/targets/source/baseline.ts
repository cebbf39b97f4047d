import type { ChangedLines } from '../../model/blocks.ts';
import { UserError } from '../../support/user-error.ts';
import type { Snapshot } from '../common/snapshot.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { changedLines, changesSince, type Undoing } from './changes.ts';
import { sourceToBuild } from './obtain-source.ts';
import type { BuiltSpec } from './origin.ts';
import { readSource, type Source } from './read-source.ts';
import { findRoot } from './snapshot.ts';

/** What a local tree has changed since the first baseline of its release whose code differs. */
export async function recentChanges(spec: BuiltSpec, options: ObtainOptions): Promise<Undoing[]> {
  if (spec.kind === 'default' || spec.origin.kind === 'git') return [];
  const source = await readSource(spec, options);
  for await (const { name, snapshot } of pastOf(spec, source, options)) {
    const changes = snapshot.version === source.snapshot.version && changesSince(snapshot, source.snapshot, name);
    if (changes) return changes;
  }
  return [];
}

/** The changed lines of what is built, since `baseline` or else since the first one in its past whose code differs. */
export async function changedLinesOf(
  spec: BuiltSpec,
  baseline: BuiltSpec | undefined,
  options: ObtainOptions,
): Promise<ChangedLines | undefined> {
  const source = await readSource(spec, options);
  const built = sourceToBuild(spec, source).snapshot;
  const since = (older: Source, how: BuiltSpec) => ({
    since: older.name.replace(/^The /, 'the '),
    lines: changedLines(sourceToBuild(how, older).snapshot, built),
  });
  if (baseline) return since(await readSource(baseline, options), baseline);
  for await (const older of pastOf(spec, source, options)) {
    // The mends are no change of the user's.
    const changed = since(older, spec);
    if (changed.lines.length > 0) return changed;
  }
  return undefined;
}

/** The earlier states of a source, the latest first. The distribution's only counts if it has the same version. */
async function* pastOf(spec: BuiltSpec, { snapshot, commit }: Source, options: ObtainOptions) {
  if (spec.kind === 'default') return;
  const { origin } = spec;
  const commits = commit && origin.kind !== 'git' ? commitsOf(findRoot(origin.path, origin.path)) : [];
  for (const [name, older] of [...commits, ["the distribution's source", { kind: 'default' }] as const]) {
    const baseline: Snapshot | undefined = (await readSource(older, options).catch(asAbsent))?.snapshot;
    if (baseline && (older.kind !== 'default' || baseline.version === snapshot.version))
      yield { name, snapshot: baseline };
  }
}

function commitsOf(repository: string): (readonly [string, BuiltSpec])[] {
  return ['HEAD', 'HEAD~1'].map((ref) => [ref, { kind: 'source', origin: { kind: 'git', repository, ref } }]);
}

/** A first commit has no parent, and a machine without apt has no source of its distribution. */
function asAbsent(error: unknown): undefined {
  if (error instanceof UserError) return undefined;
  throw error;
}
