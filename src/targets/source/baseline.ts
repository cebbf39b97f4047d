import { UserError } from '../../support/user-error.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { changesSince, type Undoing } from './changes.ts';
import type { BuiltSpec } from './origin.ts';
import { readSource } from './read-source.ts';
import { findRoot } from './snapshot.ts';

/** What a local tree has changed since the first baseline of its release whose code differs. */
export async function recentChanges(spec: BuiltSpec, options: ObtainOptions): Promise<Undoing[]> {
  if (spec.kind === 'default' || spec.origin.kind === 'git') return [];
  const { snapshot, commit } = await readSource(spec, options);
  const commits = commit ? commitsOf(findRoot(spec.origin.path, spec.origin.path)) : [];
  for (const [name, older] of [...commits, ["the distribution's source", { kind: 'default' }] as const]) {
    const baseline = await readSource(older, options).catch(asAbsent);
    const changes = baseline?.snapshot.version === snapshot.version && changesSince(baseline.snapshot, snapshot, name);
    if (changes) return changes;
  }
  return [];
}

function commitsOf(repository: string): (readonly [string, BuiltSpec])[] {
  return ['HEAD', 'HEAD~1'].map((ref) => [ref, { kind: 'source', origin: { kind: 'git', repository, ref } }]);
}

/** A first commit has no parent, and a machine without apt has no source of its distribution. */
function asAbsent(error: unknown): undefined {
  if (error instanceof UserError) return undefined;
  throw error;
}
