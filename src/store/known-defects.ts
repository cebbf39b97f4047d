import type { Property } from '../property/property.ts';
import type { Target } from '../subjects/subject.ts';
import { UserError } from '../support/user-error.ts';
import { compareVersions } from '../targets/settings.ts';
import { KNOWN_FOLDER, readStore, type StoredReplay } from './read.ts';
import type { DefectRecord } from './schema.ts';

/** A replay that comes with this package, and the record of the defect that it shows. */
export interface KnownDefect extends StoredReplay {
  readonly record: DefectRecord;
}

export function loadKnownDefects(properties: readonly Property[]): KnownDefect[] {
  const { replays, unreadable } = readStore(KNOWN_FOLDER, properties);
  const [broken] = unreadable;
  if (broken) throw damaged(broken.file, broken.reason);
  return replays.map((replay) => {
    if (!replay.data.defect) throw damaged(replay.file, 'it has no "defect" record');
    return { ...replay, record: replay.data.defect };
  });
}

export function isRecordedAsFixed(record: DefectRecord, target: Target): boolean {
  const [version, { fixedIn }] = [versionFor(record, target), record.releases];
  return fixedIn !== undefined && version !== undefined && compareVersions(version, fixedIn) >= 0;
}

/** A defect is not "fixed" on a release from before it came, or in a width or a kind of build that never had it. */
export function couldHaveHad(record: DefectRecord, target: Target): boolean {
  const [version, { releases, width, build }] = [versionFor(record, target), record];
  if (version === undefined) return false;
  // That Scotch 7 lacks a defect of Scotch 6 is no news.
  if (Number.parseInt(version, 10) > Number.parseInt(releases.failing.at(-1) ?? version, 10) && releases.fixedIn)
    return false;
  if (build === 'suffixed' && target.suffix === '') return false;
  if (build === 'conda' && !target.spec.startsWith('conda:')) return false;
  return compareVersions(version, releases.failing[0] ?? '') >= 0 && (width ?? target.width) === target.width;
}

/** The target's version of what has the defect, if that is known. */
function versionFor({ binding }: DefectRecord, target: Target): string | undefined {
  if (binding !== undefined) return target.binding?.name === binding ? target.binding.version : undefined;
  return target.binding?.hasLibrary === false ? undefined : target.version;
}

function damaged(file: string, reason: string): UserError {
  return new UserError(
    `The known defect ${file} cannot be read: ${reason}.`,
    'Restore the file, or install scotch-check again.',
  );
}
