import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Decision } from '../model/decision.ts';
import { readableJson } from '../support/json.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { parsed } from '../support/parse.ts';
import { readJson } from '../support/read-json.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { writeWhole } from '../support/write-file.ts';
import { jsonFilesIn } from './folder.ts';
import { fileName } from './schema.ts';

const DECISION_FORMAT = 1;

/** In a folder of their own, where no version takes them for replays. */
export const DECISIONS_FOLDER = 'decisions';

export const LONGEST_REASON = 2000;

const reason = v.pipe(v.string(), v.trim(), v.nonEmpty('the reason is empty'), v.maxLength(LONGEST_REASON));
const about = { format: v.literal(DECISION_FORMAT), seed: v.optional(fileName), defect: v.optional(fileName) };

/** docs/accepting.md describes the file. */
const decisionSchema = v.pipe(
  v.variant('decision', [
    v.object({ ...about, decision: v.literal('accepted'), reason }),
    v.object({ ...about, decision: v.literal('pinned') }),
  ]),
  v.check(({ seed, defect }) => (seed === undefined) !== (defect === undefined), 'it needs a "seed" or a "defect"'),
);

/** A stored replay by its seed, or a known defect by its name. */
export type Decided = { readonly seed: string } | { readonly defect: string };

export interface StoredDecision {
  readonly file: string;
  readonly about: Decided;
  readonly decision: Decision;
}

/** A damaged one is an error: going on without it could pass a pinned defect. */
export function readDecisions(store: string): StoredDecision[] {
  return jsonFilesIn(join(store, DECISIONS_FOLDER)).map(readDecision);
}

/** It replaces any earlier decision on the same thing. Gives the file. */
export function writeDecision(store: string, about: Decided, { accepted }: Decision): string {
  const file = join(store, DECISIONS_FOLDER, `${nameOf(about)}.json`);
  const decision = accepted ? { decision: 'accepted', reason: accepted.reason } : { decision: 'pinned' };
  writeWhole(file, readableJson({ format: DECISION_FORMAT, ...about, ...decision }));
  return file;
}

export function nameOf(about: Decided): string {
  return 'seed' in about ? about.seed : about.defect;
}

export function unusableDecision(file: string, reason: string): UserError {
  return new UserError(
    `The acceptance or pin ${file} cannot be used: ${reason}.`,
    'Restore what is damaged or missing, or delete that file to take the decision back.',
  );
}

function readDecision(file: string): StoredDecision {
  try {
    const json = readJson(file, DECISION_FORMAT);
    const data = parsed(decisionSchema, json, (issue) => new Error(`it is damaged (${issue})`));
    const about = data.seed === undefined ? { defect: data.defect! } : { seed: data.seed };
    // So that no two files can disagree.
    if (basename(file) !== `${nameOf(about)}.json`) throw new Error(`it must be named ${nameOf(about)}.json`);
    const decision: Decision = data.decision === 'pinned' ? { pinned: true } : { accepted: { reason: data.reason } };
    return { file, about, decision };
  } catch (error) {
    rethrowShortage(error);
    throw unusableDecision(file, messageOf(error));
  }
}
