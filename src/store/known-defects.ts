import type { DefectRecord } from '../model/defect.ts';
import type { Suite } from '../property/suite.ts';
import { UserError } from '../support/user-error.ts';
import { readDecisions, unusableDecision } from './decisions.ts';
import { readStore, type StoredReplay } from './read.ts';

/** A replay that comes with a suite, and the record of the defect that it shows. */
export interface KnownDefect extends StoredReplay {
  readonly record: DefectRecord;
}

/** With a `store`, each has the decision that is kept there. */
export function loadKnownDefects(suite: Suite, store?: string): KnownDefect[] {
  const defects = recordedIn(suite);
  for (const { file, about, decision } of store === undefined ? [] : readDecisions(store)) {
    if (!('defect' in about)) continue;
    const at = defects.findIndex(({ record }) => record.name === about.defect);
    if (at < 0) throw unusableDecision(file, `this version has no known defect named ${about.defect}`);
    const defect = defects[at]!;
    const record = { ...defect.record, ...decision };
    defects[at] = { ...defect, decision, record, data: { ...defect.data, defect: record } };
  }
  return defects;
}

function recordedIn(suite: Suite): KnownDefect[] {
  if (suite.defectFolder === undefined) return [];
  const { replays, unreadable } = readStore(suite.defectFolder, suite);
  const [broken] = unreadable;
  if (broken) throw damaged(broken.file, broken.reason);
  return replays.map((replay) => {
    if (!replay.data.defect) throw damaged(replay.file, 'it has no "defect" record');
    return { ...replay, record: replay.data.defect };
  });
}

function damaged(file: string, reason: string): UserError {
  return new UserError(
    `The known defect ${file} cannot be read: ${reason}.`,
    'Restore the file, or install scotch-check again.',
  );
}
