import { isDeepStrictEqual } from 'node:util';
import { insertedDigests } from './fit.ts';
import type { Edit } from './format.ts';
import { columnsOf, isCode, type Line, tailOf } from './lines.ts';
import type { CodeLine, Listing } from './listing.ts';

/** An edit, and the line of the unchanged file that it names. */
export interface Placed {
  readonly edit: Edit;
  readonly line: CodeLine;
}

type Replacement = Extract<Edit, { kind: 'replace' }>;

/** The file with those edits made. An edit that two mends share is made once. */
export function rewrite(listing: Listing, placed: readonly Placed[]): Buffer {
  const { lines } = listing;
  const ending = lines[0]?.ending || '\n';
  const texts: (string | undefined)[] = lines.map((line) => {
    const here = placed.filter((one) => one.line.number === line.number).map(({ edit }) => edit);
    const replacements = here.filter((edit) => edit.kind === 'replace');
    return replacements.length > 0 ? replaced(line, replacements) : line.text;
  });
  const added = lines.map((): string[] => []);
  for (const one of placed.filter((one, at) => placed.findIndex((other) => isSame(one, other)) === at)) {
    const { edit } = one;
    if (edit.kind === 'insert') added[lineBefore(lines, one.line, edit.skip ?? 0)]!.push(...edit.text);
    if (edit.kind === 'delete') for (const { number } of runOf(listing, one)) texts[number] = undefined;
    if (edit.kind === 'indent')
      for (const line of runOf(listing, one))
        if (texts[line.number] === line.text && isCode(line)) texts[line.number] = indented(line, edit.by);
  }
  for (const one of placed.filter(({ edit }) => edit.kind === 'delete')) {
    const [above, below] = [one.line.number - 1, runOf(listing, one).at(-1)!.number + 1];
    // One blank line is enough where a paragraph has gone.
    if (texts[above] === '' && texts[below] === '' && added[above]!.length === 0) texts[below] = undefined;
  }
  const written = lines.map(({ number, ending: own }) => {
    const more = added[number]!.map((text) => text + ending).join('');
    return texts[number] === undefined ? more : texts[number] + (own || (more && ending)) + more;
  });
  return Buffer.from(written.join(''), 'latin1');
}

/** Whether two edits of one file change the same tokens in different ways. */
export function clash(one: Placed, other: Placed): boolean {
  if (one.edit.kind === 'replace' && other.edit.kind === 'replace') {
    const { spans } = other.edit;
    const overlaps = (span: Replacement['spans'][number]) =>
      spans.some((second) => span[0] <= second[1] && second[0] <= span[1] && !isDeepStrictEqual(span, second));
    return one.line.at === other.line.at && one.edit.spans.some(overlaps);
  }
  return removes(one, other) || removes(other, one);
}

function removes({ edit, line }: Placed, other: Placed): boolean {
  if (edit.kind !== 'delete' || other.line.at < line.at) return false;
  const last = line.at + edit.following.length;
  return other.edit.kind === 'insert' ? other.line.at < last : other.edit.kind === 'replace' && other.line.at <= last;
}

function isSame(one: Placed, other: Placed): boolean {
  const code = ({ edit }: Placed) => (edit.kind === 'insert' ? insertedDigests(edit) : edit);
  return one.line.at === other.line.at && isDeepStrictEqual(code(one), code(other));
}

function runOf({ lines, code }: Listing, { edit, line }: Placed): Line[] {
  const last = code[line.at + ('following' in edit ? edit.following.length : 0)]!;
  return lines.slice(line.number, last.number + 1);
}

/** New lines never go inside a comment, nor past a line of code. */
function lineBefore(lines: readonly Line[], line: Line, skip: number): number {
  let number = line.number;
  const canPass = (next: Line | undefined) => next !== undefined && !isCode(next);
  while (canPass(lines[number + 1]) && (number < line.number + skip || lines[number]!.endsInComment)) number++;
  return number;
}

function replaced(line: Line, edits: readonly Replacement[]): string {
  const spans = new Map(edits.flatMap((edit) => edit.spans).map((span) => [span[0], span]));
  let code = line.text.slice(0, line.tokens.at(-1)!.end);
  for (const [from, to, text] of [...spans.values()].sort(([left], [right]) => right - left)) {
    const [start, end] = columnsOf(line, from, to);
    code = code.slice(0, start) + text + code.slice(end);
  }
  return withComment(code, line, edits.find(({ comment }) => comment !== undefined)?.comment);
}

function indented(line: Line, by: number): string {
  const code = line.text.slice(0, line.tokens.at(-1)!.end);
  const shifted = code.replace(/^ */, ({ length }) => ' '.repeat(Math.max(0, length + by)));
  return withComment(shifted, line);
}

/** Scotch starts the comments that end its lines in this column, where the code leaves room. */
const COMMENT_COLUMN = 50;

function withComment(code: string, line: Line, comment = tailOf(line).trim()): string {
  return comment ? `${code.padEnd(COMMENT_COLUMN - 1)} ${comment}` : code;
}
