import type { Suite } from '../property/suite.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { nearestTo } from '../support/nearest.ts';
import { UserError } from '../support/user-error.ts';
import { count } from '../support/words.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';
import type { Outcome } from '../targets/mends/apply.ts';
import { mendNames } from '../targets/mends/format.ts';
import { leftOutNotes, outcomesOn } from '../targets/mends/mend-source.ts';
import { diffOf, seriesOf } from '../targets/mends/patch.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { readSource } from '../targets/source/read-source.ts';
import { builtSpecOf } from '../targets/spec-source.ts';
import type { Context } from './options.ts';

export interface PatchOptions {
  readonly all?: boolean | undefined;
  readonly series?: boolean | undefined;
  readonly target?: string | undefined;
}

export interface Patch {
  /** Bytes, since a tree's files need not be UTF-8. Empty if the tree needs none of the mends. */
  readonly content: Buffer;
  readonly notes: readonly string[];
}

/** The mends of those defects as a diff against a source, or as a series of commits. */
export async function patch(defects: readonly string[], options: PatchOptions, context: Context): Promise<Patch> {
  const { all = false, series, target = defaultSpec() } = options;
  if (all === defects.length > 0)
    throw new UserError(
      all ? '--all takes no defects.' : 'No defect is named.',
      'Name the defects to mend, or give --all. "scotch-check defects" lists them.',
    );
  for (const name of defects) requireMend(name, context.suite);
  const spec = builtSpecOf(target);
  if (!spec) throw new UserError(`${target} has no source to patch.`, 'Give --target source:WHERE, or default.');
  const { snapshot } = await readSource(spec, context);
  const outcomes = outcomesOn(snapshot, all ? mendNames() : defects);
  const applied = outcomes.filter(({ kind }) => kind === 'applied');
  const leftOut = leftOutNotes(outcomes);
  if (applied.length === 0 && leftOut.length > 0)
    throw new UserError(leftOut.join('\n'), 'To read a mend and carry it over by hand, give --target default.');
  const notes = [
    ...outcomes.flatMap((outcome) => noteOn(outcome, snapshot.version, all ? undefined : defects) ?? []),
    ...leftOut,
    applied.length > 0 ? `The patch holds ${count(applied.length, 'mend')}.` : 'There is nothing to patch.',
  ];
  return { content: (series ? seriesOf : diffOf)(snapshot, applied), notes };
}

/** The diff that mends one defect in a target's source. Undefined without a source, or without a mend that applies. */
export async function patchOf(defect: string, target: string, options: ObtainOptions = {}) {
  const spec = mendNames().includes(defect) ? builtSpecOf(target) : undefined;
  if (!spec) return undefined;
  const { snapshot } = await readSource(spec, options);
  const outcomes = outcomesOn(snapshot, [defect]);
  const isApplied = outcomes.some(({ mend, kind }) => mend.name === defect && kind === 'applied');
  return isApplied ? diffOf(snapshot, outcomes).toString() : undefined;
}

function requireMend(name: string, suite: Suite): void {
  if (mendNames().includes(name)) return;
  const known = loadKnownDefects(suite).map(({ record }) => record.name);
  if (known.includes(name))
    throw new UserError(`The defect ${name} has no mend.`, `"scotch-check replay ${name} --emit md" reports it.`);
  const nearest = nearestTo(name, known, 4);
  throw new UserError(
    `No known defect is named ${JSON.stringify(name)}.`,
    nearest ? `Did you mean ${nearest}?` : '"scotch-check defects" lists them.',
  );
}

function noteOn({ mend: { name }, kind }: Outcome, version: string, asked: readonly string[] | undefined) {
  if (kind === 'present') return `The tree has the mend of ${name} already.`;
  if (kind === 'needless') return `The mend of ${name} is not needed: ${version} is recorded as free of that defect.`;
  if (kind === 'applied' && asked?.includes(name) === false) return `The mend of ${name} is needed too, and included.`;
  return undefined;
}
