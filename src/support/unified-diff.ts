import { type Difference, differences } from './align.ts';

const CONTEXT = 3;

/** Each line keeps its ending. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The change of one file, as git writes it. Empty if there is none. */
export function unifiedDiff(path: string, before: string, after: string): string {
  if (before === after) return '';
  const [left, right] = [splitLines(before), splitLines(after)];
  const hunks: Difference[][] = [];
  for (const change of differences(left, right)) {
    const last = hunks.at(-1);
    if (last && change.from - last.at(-1)!.to <= 2 * CONTEXT) last.push(change);
    else hunks.push([change]);
  }
  const head = `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n`;
  return head + hunks.map((changes) => hunkText(left, right, changes)).join('');
}

function hunkText(left: readonly string[], right: readonly string[], changes: readonly Difference[]): string {
  const [first, last] = [changes[0]!, changes.at(-1)!];
  const above = Math.min(CONTEXT, first.from);
  const below = Math.min(CONTEXT, left.length - last.to);
  const range = (from: number, to: number) => `${from < to ? from + 1 : from},${to - from}`;
  const ranges = `-${range(first.from - above, last.to + below)} +${range(first.rightFrom - above, last.rightTo + below)}`;
  const body = changes.flatMap(({ from, to, rightFrom, rightTo }, at) => [
    marked('-', left.slice(from, to)),
    marked('+', right.slice(rightFrom, rightTo)),
    marked(' ', left.slice(to, changes[at + 1]?.from ?? to + below)),
  ]);
  return `@@ ${ranges} @@\n${marked(' ', left.slice(first.from - above, first.from))}${body.join('')}`;
}

function marked(mark: string, lines: readonly string[]): string {
  return lines.map((line) => mark + line + (line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n')).join('');
}
