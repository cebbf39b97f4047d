import { align, type Difference, differences, gapsBetween } from '../../src/support/align.ts';
import type { Edit } from '../../src/targets/mends/format.ts';
import { columnsOf, type Line, tailOf } from '../../src/targets/mends/lines.ts';
import { type CodeLine, type Listing, readListing } from '../../src/targets/mends/listing.ts';
import { linesLike, placeOf } from '../../src/targets/mends/place.ts';

interface Files {
  readonly file: string;
  readonly stock: Listing;
  readonly edited: Listing;
}

type Pair = [number, number];
type Same = (left: CodeLine, right: CodeLine) => boolean;

/** The edits that turn the code of one file into that of the other, in the order of their lines. */
export function editsBetween(file: string, before: Buffer, after: Buffer): Edit[] {
  const files = { file, stock: readListing(before), edited: readListing(after) };
  const { stock, edited } = files;
  const equal = refined(files, refined(files, [], areIdentical(files)), (left, right) => left.digest === right.digest);
  const pairs = refined(files, equal, areAlike);
  const alike = pairs.filter((pair) => !equal.includes(pair));
  const gaps = gapsBetween(pairs, stock.code.length, edited.code.length);
  return [
    ...alike.map(([at, rightAt]) => ({ at, edit: replacement(files, stock.code[at]!, edited.code[rightAt]!) })),
    ...gaps.filter((gap) => gap.rightFrom < gap.rightTo).map((gap) => ({ at: gap.from, edit: insertion(files, gap) })),
    ...gaps.filter(({ from, to }) => from < to).map((gap) => ({ at: gap.from, edit: deletion(files, gap) })),
    ...indentations(files, equal),
  ]
    .sort((left, right) => left.at - right.at)
    .map(({ edit }) => edit);
}

/** Adds the pairs that `same` finds among the lines that are not yet paired. */
function refined({ stock, edited }: Files, pairs: readonly Pair[], same: Same): Pair[] {
  const more = gapsBetween(pairs, stock.code.length, edited.code.length).flatMap(({ from, to, rightFrom, rightTo }) =>
    align(stock.code.slice(from, to), edited.code.slice(rightFrom, rightTo), same).map(
      ([at, rightAt]): Pair => [from + at, rightFrom + rightAt],
    ),
  );
  return [...pairs, ...more].sort(([left], [right]) => left - right);
}

/** With the comment above them. Otherwise a new function takes the `static` of the next, whose comment is then new. */
function areIdentical({ stock, edited }: Files): Same {
  const [before, after] = [stock, edited].map((listing) =>
    listing.code.map(({ at }) => linesBetween(listing, at, at).join('\n').trim().split('\n\n').at(-1)),
  );
  return (left, right) => left.digest === right.digest && before![left.at] === after![right.at];
}

/** All lines, of code or not, that are below the line of code before `first` and above the one at `next`. */
function linesBetween({ lines, code }: Listing, first: number, next: number): string[] {
  return lines.slice((code[first - 1]?.number ?? -1) + 1, code[next]?.number).map(({ text }) => text.trimEnd());
}

/** Half of the shorter line is in the other, and not only its punctuation. */
function areAlike(left: Line, right: Line): boolean {
  const common = align(wordsOf(left), wordsOf(right)).map(([at]) => left.tokens[at]!.text);
  return 2 * common.length >= Math.min(left.tokens.length, right.tokens.length) && /\w/.test(common.join(''));
}

function wordsOf({ tokens }: Line): string[] {
  return tokens.map(({ text }) => text);
}

function replacement({ file, stock }: Files, line: CodeLine, changed: Line): Edit {
  const spans = differences(wordsOf(line), wordsOf(changed)).map(
    ({ from, to, rightFrom, rightTo }): [number, number, string] => [
      from,
      to,
      changed.text.slice(...columnsOf(changed, rightFrom, rightTo)),
    ],
  );
  const comment = tailOf(changed).trim();
  const isKept = comment.replace(/\s/g, '') === tailOf(line).replace(/\s/g, '');
  const place = placeOf(file, stock, line);
  const copies = linesLike(stock, line.function, changed.digest).length || undefined;
  return { kind: 'replace', ...place, spans, ...(!isKept && { comment }), becomes: changed.digest, copies };
}

/** The blank lines and comments around the new code come with it, but for those that the stock file has there. */
function insertion({ file, stock, edited }: Files, { from, to, rightFrom, rightTo }: Difference): Edit {
  const line = stock.code[from - 1];
  if (!line) throw new Error(`src/${file}: put new code below the first line of code.`);
  const text = linesBetween(edited, rightFrom, rightTo);
  const [above, below] = [linesBetween(stock, from, from), linesBetween(stock, to, to)];
  let skip = 0;
  while (skip < above.length && above[skip] === text[skip]) skip++;
  while (skip > 0 && stock.lines[line.number + skip]!.endsInComment) skip--;
  const kept = from === to ? below.slice(skip) : below;
  while (kept.length > 0 && kept.pop() === text.at(-1)) text.pop();
  const until = stock.code[to]?.digest;
  return { kind: 'insert', ...placeOf(file, stock, line), ...(skip > 0 && { skip }), until, text: text.slice(skip) };
}

function deletion({ file, stock, edited }: Files, { from, to, rightTo }: Difference): Edit {
  const following = stock.code.slice(from + 1, to).map(({ digest }) => digest);
  const leaves = edited.code.slice(Math.max(0, rightTo - 1), rightTo + 1).map(({ digest }) => digest);
  return { kind: 'delete', ...placeOf(file, stock, stock.code[from]!), following, leaves };
}

function indentations({ file, stock, edited }: Files, equal: readonly Pair[]) {
  const runs: { at: number; edit: Extract<Edit, { kind: 'indent' }> }[] = [];
  for (const [at, rightAt] of equal) {
    const line = stock.code[at]!;
    const by = edited.code[rightAt]!.tokens[0]!.start - line.tokens[0]!.start;
    const last = runs.at(-1);
    if (last?.edit.by === by && last.at + last.edit.following.length + 1 === at) last.edit.following.push(line.digest);
    else if (by !== 0) runs.push({ at, edit: { kind: 'indent', ...placeOf(file, stock, line), following: [], by } });
  }
  return runs;
}
