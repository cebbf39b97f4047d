import type { Property } from '../property/property.ts';
import { readStore, type StoredReplay } from '../store/read.ts';
import type { DefectRecord } from '../store/schema.ts';
import type { Target } from '../subject/subject.ts';
import { packagePath } from '../support/package-root.ts';
import { UserError } from '../support/user-error.ts';
import { compareVersions } from '../targets/settings.ts';

/** A replay that comes with this package, and the record of the defect that it shows. */
export interface KnownDefect extends StoredReplay {
  readonly record: DefectRecord;
}

export function loadKnownDefects(properties: readonly Property[]): KnownDefect[] {
  const { replays, unreadable } = readStore(packagePath('replays', 'known'), properties);
  const [broken] = unreadable;
  if (broken) throw damaged(broken.file, broken.reason);
  return replays.map((replay) => {
    if (!replay.data.defect) throw damaged(replay.file, 'it has no "defect" record');
    return { ...replay, record: replay.data.defect };
  });
}

export function isRecordedAsFixed({ releases: { fixedIn } }: DefectRecord, version: string): boolean {
  return fixedIn !== undefined && compareVersions(version, fixedIn) >= 0;
}

/** A defect is not "fixed" on a release from before it came, or in a width or a kind of build that never had it. */
export function couldHaveHad({ releases, width, build }: DefectRecord, target: Target): boolean {
  if (build === 'suffixed' && target.suffix === '') return false;
  if (build === 'conda' && !target.spec.startsWith('conda:')) return false;
  return compareVersions(target.version, releases.failing[0] ?? '') >= 0 && (width ?? target.width) === target.width;
}

function damaged(file: string, reason: string): UserError {
  return new UserError(
    `The known defect ${file} cannot be read: ${reason}.`,
    'Restore the file, or install scotch-check again.',
  );
}
