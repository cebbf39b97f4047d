import type { Edit } from './format.ts';
import { isCode, readLines } from './lines.ts';
import type { CodeLine, Listing } from './listing.ts';
import { hasRun, linesLike, locate } from './place.ts';

type Of<Kind> = Extract<Edit, { kind: Kind }>;

/** Where an edit is to be made; or that the file has it already, or has no place for it. */
export type Fit = CodeLine | 'present' | 'lost';

/** How many lines other mends may have put between an insertion and its place. */
const MOST_BETWEEN = 40;

/** `others` are edits of the same file that the tree may have, and that may have changed the lines around this one. */
export function fitOf(listing: Listing, edit: Edit, others: readonly Edit[]): Fit {
  if (edit.kind === 'insert') return fitInsertion(listing, edit, others);
  const line = locate(listing, edit);
  if (edit.kind === 'replace')
    return line ?? (linesLike(listing, edit.function, edit.becomes).length > (edit.copies ?? 0) ? 'present' : 'lost');
  if (line && hasRun(listing, line.at + 1, edit.following)) return line;
  return edit.kind === 'delete' && listing.code.some(({ at }) => hasRun(listing, at, edit.leaves)) ? 'present' : 'lost';
}

export function insertedDigests({ text }: Of<'insert'>): string[] {
  return readLines(text.join('\n'))
    .filter(isCode)
    .map(({ digest }) => digest);
}

function fitInsertion(listing: Listing, edit: Of<'insert'>, others: readonly Edit[]): Fit {
  const digests = insertedDigests(edit);
  const formsOf = (digest: string) => [
    digest,
    ...others.flatMap((other) => (other.kind === 'replace' && other.line === digest ? other.becomes : [])),
  ];
  const candidates = formsOf(edit.line).flatMap((digest) => linesLike(listing, edit.function, digest));
  const runs = edit.until === undefined ? [] : formsOf(edit.until).map((until) => [...digests, until]);
  const line = locate(listing, edit);
  // The new text may repeat the line, and so mislead `locate`.
  const close = candidates.filter(({ at }) => !line || Math.abs(at - line.at) <= digests.length);
  if (close.some(({ at }) => runs.some((run) => hasRun(listing, at + 1, run)))) return 'present';
  if (line) return follows(listing, line, digests, edit.until) ? 'present' : line;
  return candidates.some((other) => follows(listing, other, digests, edit.until)) ? 'present' : 'lost';
}

function follows(listing: Listing, line: CodeLine, digests: readonly string[], until: string | undefined): boolean {
  for (let at = line.at + 1; at <= line.at + MOST_BETWEEN; at++) {
    if (listing.code[at]?.digest === until) break;
    if (hasRun(listing, at, digests)) return true;
  }
  return false;
}
