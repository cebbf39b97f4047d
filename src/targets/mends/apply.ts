import { groupedBy } from '../../support/grouped.ts';
import type { Snapshot } from '../common/snapshot.ts';
import { type Fit, fitOf, insertedDigests } from './fit.ts';
import type { Edit, Mend } from './format.ts';
import { type Listing, readListing } from './listing.ts';
import { namesInFunction } from './names.ts';
import { clash, type Placed, rewrite } from './rewrite.ts';

export type Outcome =
  | { readonly mend: Mend; readonly kind: 'applied'; readonly placed: readonly Placed[] }
  /** The tree has the mend already; or its release is recorded as free of the defect. */
  | { readonly mend: Mend; readonly kind: 'present' | 'needless' }
  | { readonly mend: Mend; readonly kind: 'left-out'; readonly reason: string };

const listings = new WeakMap<Buffer, Listing>();

/**
 * What becomes of each mend on that source. All are placed in the unchanged files, so none depends on another.
 * `known` are the mends that the source may have already.
 */
export function placeMends(source: Snapshot, mends: readonly Mend[], known = mends): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const mend of mends) outcomes.push(withoutClash(placeMend(source, mend, known), outcomes));
  return outcomes;
}

/** The source with the applied ones of those outcomes. */
export function withMends(source: Snapshot, outcomes: readonly Outcome[]): Snapshot {
  const placed = outcomes.flatMap((outcome) => (outcome.kind === 'applied' ? outcome.placed : []));
  const files = new Map(source.files);
  for (const inFile of groupedBy(placed, ({ edit }) => edit.file)) {
    const { file } = inFile[0]!.edit;
    files.set(file, rewrite(listingOf(source, file)!, inFile));
  }
  return { ...source, files };
}

function placeMend(source: Snapshot, mend: Mend, known: readonly Mend[]): Outcome {
  const foreign = known.filter(({ name }) => name !== mend.name).flatMap(({ edits }) => edits);
  const fits = mend.edits.map((edit) => {
    const listing = listingOf(source, edit.file);
    const others = [...mend.edits, ...foreign].filter(({ file }) => file === edit.file);
    return { edit, line: listing ? fitOf(listing, edit, others) : ('lost' as Fit) };
  });
  // Indentation changes no meaning, so it neither keeps a mend out nor shows that a tree has it.
  const needed = fits.filter(({ edit }) => edit.kind !== 'indent');
  const done = needed.filter(({ line }) => line === 'present').map(({ edit }) => edit);
  const moved = done.flatMap((edit) => (edit.kind === 'insert' ? insertedDigests(edit) : []));
  const isDone = (edit: Edit) => done.includes(edit) || (edit.kind === 'delete' && moved.includes(edit.line));
  if (needed.every(({ edit }) => isDone(edit))) return { mend, kind: 'present' };
  // A line that is gone may have been rewritten, so only another mend's same edit explains a part that is done.
  const isShared = (edit: Edit) => foreign.some((other) => isSameEdit(edit, other));
  const lost = needed.find(({ edit, line }) => line === 'lost' || (line === 'present' && !isShared(edit)))?.edit;
  if (lost) return { mend, kind: 'left-out', reason: `${whereIs(lost)} is not as it expects` };
  const reason = lackingName(source, mend);
  if (reason) return { mend, kind: 'left-out', reason };
  return { mend, kind: 'applied', placed: fits.filter((one): one is Placed => typeof one.line !== 'string') };
}

function lackingName(source: Snapshot, { uses = [] }: Mend): string | undefined {
  for (const use of uses) {
    const listing = listingOf(source, use.file);
    const present = listing && namesInFunction(listing, use.function);
    const lacking = use.names.find((name) => !present?.has(name));
    if (lacking) return `${whereIs(use)} has no ${lacking}`;
  }
  return undefined;
}

function isSameEdit(one: Edit, other: Edit): boolean {
  const keyOf = (edit: Edit) => [edit.kind, edit.file, edit.function, edit.line, edit.nth].join();
  return keyOf(one) === keyOf(other);
}

function withoutClash(outcome: Outcome, earlier: readonly Outcome[]): Outcome {
  if (outcome.kind !== 'applied') return outcome;
  for (const other of earlier.filter((one) => one.kind === 'applied')) {
    const clashing = outcome.placed.find((one) =>
      other.placed.some((second) => one.edit.file === second.edit.file && clash(one, second)),
    );
    if (!clashing) continue;
    const reason = `${other.mend.name} changes the same line of ${whereIs(clashing.edit)}`;
    return { mend: outcome.mend, kind: 'left-out', reason };
  }
  return outcome;
}

function whereIs(edit: Pick<Edit, 'file' | 'function'>): string {
  return `${edit.function && `${edit.function} in `}src/${edit.file}`;
}

function listingOf({ files }: Snapshot, file: string): Listing | undefined {
  const content = files.get(file);
  if (content && !listings.has(content)) listings.set(content, readListing(content));
  return content && listings.get(content);
}
