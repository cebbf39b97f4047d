import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { CaseInputs } from '../inputs/record.ts';
import type { Decision } from '../model/decision.ts';
import type { Property } from '../property/property.ts';
import { findProperty, type Suite } from '../property/suite.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { parsed } from '../support/parse.ts';
import { readJson } from '../support/read-json.ts';
import { messageOf } from '../support/user-error.ts';
import { readDecisions, unusableDecision } from './decisions.ts';
import { jsonFilesIn } from './folder.ts';
import { REPLAY_FORMAT, type ReplayData, replaySchema } from './schema.ts';

export interface StoredCase {
  readonly role: 'minimal' | 'related' | 'original';
  readonly property: Property;
  readonly inputs: CaseInputs;
  /** Whether the failure that it was stored for is a hang. */
  readonly hangs: boolean;
}

export interface StoredReplay {
  readonly file: string;
  readonly data: ReplayData;
  /** The minimal case first. All are valid input. */
  readonly cases: readonly [StoredCase, ...StoredCase[]];
  readonly decision?: Decision | undefined;
}

export interface Unreadable {
  readonly file: string;
  readonly reason: string;
  /** It may be sound, but it is a loss, or belongs to a property that the suite lacks. */
  readonly isForeign?: true;
  /** Known if the file is foreign. */
  readonly seed?: string;
}

export interface Store {
  readonly replays: readonly StoredReplay[];
  readonly unreadable: readonly Unreadable[];
}

/** Every `.json` file directly in the folder. One that cannot be used does not keep the others from opening. */
export function readWholeStore(folder: string, suite: Suite): Store {
  const read = jsonFilesIn(folder).map((file) => readReplay(file, suite));
  const unreadable = read.filter((entry) => 'reason' in entry);
  return {
    replays: withDecisions(
      read.filter((entry) => 'data' in entry),
      unreadable,
      folder,
    ),
    unreadable,
  };
}

function withDecisions(replays: readonly StoredReplay[], unreadable: readonly Unreadable[], folder: string) {
  const bySeed = new Map<string, Decision>();
  for (const { file, about, decision } of readDecisions(folder)) {
    if (!('seed' in about)) continue;
    bySeed.set(about.seed, decision);
    if ([...replays.map(({ data }) => data), ...unreadable].some(({ seed }) => seed === about.seed)) continue;
    const damaged = unreadable.find((one) => basename(one.file) === basename(file));
    throw unusableDecision(
      file,
      damaged
        ? `its replay ${damaged.file} cannot be read, as ${damaged.reason}`
        : `${folder} has no replay of ${about.seed}`,
    );
  }
  return replays.map((one) => (bySeed.has(one.data.seed) ? { ...one, decision: bySeed.get(one.data.seed) } : one));
}

/** The store as a search sees it. A loss breaks no promise of Scotch, so it is listed with the files that are not run. */
export function readStore(folder: string, suite: Suite): Store {
  const { replays, unreadable } = readWholeStore(folder, suite);
  const losses = replays.filter(isLoss).map(notSearched);
  return { replays: replays.filter((replay) => !isLoss(replay)), unreadable: [...unreadable, ...losses] };
}

export function notSearched({ file }: StoredReplay): Unreadable {
  return { file, reason: 'it holds a loss against a baseline, which "compare" and "replay" judge', isForeign: true };
}

export function isLoss({ data }: StoredReplay): boolean {
  return data.symptom === 'worse';
}

export function unreadableText({ file, reason }: Unreadable): string {
  return `${file} was not run, and is left as it is: ${reason}.`;
}

export function readReplay(file: string, suite: Suite): StoredReplay | Unreadable {
  try {
    const read = parsed(
      replaySchema,
      readJson(file, REPLAY_FORMAT),
      (issue) => new Error(`it is not a replay (${issue})`),
    );
    // A record names releases and bindings, which may be installed and run. So only the suite's own are read.
    const data = isRecordOf(suite, file) ? read : { ...read, defect: undefined };
    const foreign = [data, ...data.related].find(({ property }) => !findProperty(suite, property))?.property;
    if (foreign !== undefined)
      return {
        file,
        reason: `it needs the property ${JSON.stringify(foreign)}, which no module of --properties exports`,
        isForeign: true,
        seed: data.seed,
      };
    if ((data.symptom === 'worse') !== (data.loss?.runs !== undefined))
      throw new Error('it is not a replay (the symptom "worse" goes with "loss" and its "runs")');
    const open = (
      role: StoredCase['role'],
      { property: id, symptom }: Pick<ReplayData, 'property' | 'symptom'>,
      inputs: unknown,
    ): StoredCase => {
      const property = findProperty(suite, id)!;
      const problem = property.input.problem(inputs);
      if (problem) throw new Error(`its ${role} case is not valid input (${problem})`);
      return { role, property, inputs: inputs as CaseInputs, hangs: symptom === 'hang' };
    };
    const minimal = open('minimal', data, data.case.inputs);
    const related = data.related.map((other) => open('related', other, other.case.inputs));
    const original = data.original ? [open('original', data, data.original.inputs)] : [];
    return { file, data, cases: [minimal, ...related, ...original] };
  } catch (error) {
    rethrowShortage(error);
    return { file, reason: messageOf(error) };
  }
}

function isRecordOf({ defectFolder }: Suite, file: string): boolean {
  return defectFolder !== undefined && dirname(realpathSync.native(file)) === realpathSync.native(defectFolder);
}
