import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../../src/support/grouped.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import { placeMends, withMends } from '../../src/targets/mends/apply.ts';
import type { Edit, Mend } from '../../src/targets/mends/format.ts';
import { readLines } from '../../src/targets/mends/lines.ts';
import { readListing } from '../../src/targets/mends/listing.ts';
import { namesIn, namesInFunction } from '../../src/targets/mends/names.ts';
import { editsBetween } from './edits.ts';

/** The mend that turns one tree into the other. It is tried on both before it is given. */
export function mendBetween(stock: Snapshot, edited: Snapshot, words: Omit<Mend, 'edits'>): Mend {
  const changed = changedFiles(stock, edited);
  const edits = changed.flatMap((file) => editsBetween(file, stock.files.get(file)!, edited.files.get(file)!));
  if (edits.every(({ kind }) => kind === 'indent'))
    throw new Error('The trees have the same code in src/libscotch, src/libscotchmetis and src/esmumps.');
  const mend = { ...words, edits, uses: usesOf(stock, edits) };
  const outcomes = placeMends(stock, [mend]);
  if (outcomes[0]!.kind !== 'applied')
    throw new Error('The stock tree seems to have an edit already. Word a new line differently.');
  const mended = withMends(stock, outcomes);
  const codeOf = ({ files }: Snapshot, file: string) => readListing(files.get(file)!).code.map(({ digest }) => digest);
  const wrong = changed.find((file) => !isDeepStrictEqual(codeOf(mended, file), codeOf(edited, file)));
  if (wrong) throw new Error(`The edits do not give src/${wrong} again. Leave its comments of several lines alone.`);
  if (placeMends(mended, [mend])[0]!.kind === 'applied')
    throw new Error('The edits would be made again in a tree that has them. Word a new line differently.');
  return mend;
}

export function usesOf({ files }: Snapshot, edits: readonly Edit[]): Mend['uses'] {
  const inFunctions = edits.filter((edit) => edit.function !== '');
  const uses = groupedBy(inFunctions, (edit) => `${edit.file} ${edit.function}`).flatMap((group) => {
    const { file, function: name } = group[0]!;
    const present = namesInFunction(readListing(files.get(file)!), name);
    const written = group.flatMap((edit) => [...namesIn(readLines(newText(edit).join('\n')))]);
    const names = [...new Set(written)].filter((one) => present.has(one));
    return names.length > 0 ? [{ file, function: name, names }] : [];
  });
  return uses.length > 0 ? uses : undefined;
}

function changedFiles(stock: Snapshot, edited: Snapshot): string[] {
  const paths = [...new Set([...stock.files.keys(), ...edited.files.keys()])];
  const single = paths.find((file) => !stock.files.has(file) || !edited.files.has(file));
  if (single) throw new Error(`Only one tree has src/${single}. A mend can neither add nor remove a file.`);
  return paths.filter((file) => !stock.files.get(file)!.equals(edited.files.get(file)!));
}

/** Shorter lines, such as a declaration or a call that frees something, can be written in only one way. */
const SUBSTANTIAL = { code: 40, comment: 30 };

/** Gives a function that lists the new text of a mend which repeats a substantial line or comment of the tree. */
export function repeatsOf({ files }: Snapshot): (mend: Mend) => string[] {
  const lines = [...files.values()].flatMap((content) => content.toString('latin1').split('\n'));
  const known = new Set(lines.flatMap(substantialParts));
  return ({ edits }) => edits.flatMap(newText).filter((text) => substantialParts(text).some((part) => known.has(part)));
}

function substantialParts(line: string): string[] {
  const [code = '', ...comments] = line.replace(/\s/g, '').split(/^\*\*|\/\*|\*\//);
  const long = comments.filter(({ length }) => length >= SUBSTANTIAL.comment);
  return [...(code.length >= SUBSTANTIAL.code ? [code] : []), ...long].filter((part) => /\w/.test(part));
}

function newText(edit: Edit): string[] {
  if (edit.kind === 'replace') return [...edit.spans.map(([, , text]) => text), edit.comment ?? ''];
  return edit.kind === 'insert' ? edit.text : [];
}
