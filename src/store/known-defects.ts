import type { DefectRecord } from '../model/defect.ts';
import type { Suite } from '../property/suite.ts';
import { UserError } from '../support/user-error.ts';
import { readStore, type StoredReplay } from './read.ts';

/** A replay that comes with a suite, and the record of the defect that it shows. */
export interface KnownDefect extends StoredReplay {
  readonly record: DefectRecord;
}

export function loadKnownDefects(suite: Suite): KnownDefect[] {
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
