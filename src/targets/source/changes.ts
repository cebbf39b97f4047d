import type { ChangedLines } from '../../model/blocks.ts';
import type { Change } from '../../model/change.ts';
import { type Difference, differences } from '../../support/align.ts';
import type { Snapshot } from '../common/snapshot.ts';
import { type CodeLine, readListing } from '../mends/listing.ts';

/** Each change costs a build. A tree with more is no longer "the baseline with a few edits". */
export const MOST_CHANGES = 8;
/** A longer change may well hold two faults. */
export const MOST_LINES = 5;

/** One change of a tree, and the tree without it. */
export interface Undoing {
  readonly change: Change;
  readonly undone: Snapshot;
}

interface Hunk {
  readonly path: string;
  readonly before: readonly CodeLine[];
  readonly after: readonly CodeLine[];
  /** The line of code at which it starts. For a deletion, the one that follows. */
  readonly at: CodeLine | undefined;
}

/**
 * The short changes of the code since a baseline, or none if there are too many. Undefined if the code is the same.
 * Those of a header are left out, since each would take a whole build.
 */
export function changesSince(baseline: Snapshot, tree: Snapshot, since: string): Undoing[] | undefined {
  const hunks: Hunk[] = [];
  for (const { path, old, content } of changedFiles(baseline, tree)) {
    if (old) hunks.push(...hunksOf(path, old, content));
    if (hunks.length > MOST_CHANGES) return [];
  }
  if (hunks.length === 0) return undefined;
  return hunks
    .filter(
      ({ path, before, after, at }) =>
        at && !path.endsWith('.h') && Math.max(before.length, after.length) <= MOST_LINES,
    )
    .map((hunk) => ({ change: changeOf(hunk, since), undone: without(hunk, tree) }));
}

/** The lines of code that are new or differ. A deletion counts as the line that follows it. */
export function changedLines(baseline: Snapshot, tree: Snapshot): ChangedLines['lines'] {
  return changedFiles(baseline, tree).flatMap(({ path, old = Buffer.alloc(0), content }) => {
    const lines = hunksOf(path, old, content).flatMap(({ after, at }) => (after.length > 0 ? after : (at ?? [])));
    return lines.map((one) => ({ file: path, line: one.number + 1, function: one.function }));
  });
}

function changedFiles(baseline: Snapshot, tree: Snapshot) {
  return [...tree.files]
    .map(([path, content]) => ({ path, old: baseline.files.get(path), content }))
    .filter(({ path, old, content }) => /\.[chly]$/.test(path) && !old?.equals(content));
}

function hunksOf(path: string, old: Buffer, content: Buffer): Hunk[] {
  const [before, after] = [readListing(old).code, readListing(content).code];
  const digests = (code: readonly CodeLine[]) => code.map(({ digest }) => digest);
  return differences(digests(before), digests(after))
    .flatMap(lineByLine)
    .map(({ from, to, rightFrom, rightTo }) => ({
      path,
      before: before.slice(from, to),
      after: after.slice(rightFrom, rightTo),
      at: after[rightFrom],
    }));
}

/** Edits of neighbouring lines may be two faults. */
function lineByLine(difference: Difference): Difference[] {
  const { from, to, rightFrom, rightTo } = difference;
  if (to - from !== rightTo - rightFrom) return [difference];
  return Array.from({ length: to - from }, (_, at) => ({
    from: from + at,
    to: from + at + 1,
    rightFrom: rightFrom + at,
    rightTo: rightFrom + at + 1,
  }));
}

function changeOf({ path, at }: Hunk, since: string): Change {
  return { file: path.slice(path.lastIndexOf('/') + 1), line: at!.number + 1, function: at!.function, since };
}

function without({ path, before, after, at }: Hunk, tree: Snapshot): Snapshot {
  const lines = readListing(tree.files.get(path)!).lines.map(({ text, ending }) => text + ending);
  const count = after.length > 0 ? after.at(-1)!.number + 1 - at!.number : 0;
  const old = before.map(({ text, endsInComment }) => `${text}${endsInComment ? ' */' : ''}\n`);
  const reopened = after.at(-1)?.endsInComment ? ['/*\n'] : [];
  const text = lines.toSpliced(at!.number, count, ...old, ...reopened).join('');
  return { ...tree, files: new Map(tree.files).set(path, Buffer.from(text, 'latin1')) };
}
