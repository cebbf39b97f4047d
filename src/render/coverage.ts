import { type ChangedCoverage, type Coverage, changedText, linesOf } from '../model/coverage.ts';
import type { Report } from '../model/report.ts';
import { groupedBy } from '../support/grouped.ts';
import { count, figure, some } from '../support/words.ts';

const MOST_RANGES = 12;

type Places = ChangedCoverage['missed'];

/** What goes after a verdict, to say how much of the change it is about. Empty if there is no baseline. */
export function changedSentences({ coverage = [] }: Report): string[] {
  const changed = coverage.filter((one) => one.changed);
  return changed.map(({ target, changed: lines }) => {
    const text = changedText(lines!);
    return changed.length > 1 ? `On ${target}, ${text}.` : `${text[0]!.toUpperCase()}${text.slice(1)}.`;
  });
}

/** For each build, how much of it ran. Under that come the changed lines that did not, for at most `most` functions. */
export function coverageLines({ coverage = [] }: Report, most = Number.POSITIVE_INFINITY): string[] {
  return coverage.flatMap((one) => {
    const { changed } = one;
    if (!changed) return [`${one.target}: ${ranText(one)}.`];
    const missed = placeLines(changed.missed);
    const rest =
      missed.length > most ? [`… and ${count(missed.length - most, 'more function')}: --html lists them`] : [];
    const listed = [...missed.slice(0, most).map((line) => `not run: ${line}`), ...rest];
    return [`${one.target}: ${ranText(one)}. ${sinceText(changed)}`, ...listed.map((line) => `  ${line}`)];
  });
}

export function ranText(coverage: Coverage): string {
  const { ran, all } = linesOf(coverage);
  return `${figure(ran)} of ${count(all, 'line')} ran (${percent(ran, all)}), and ${count(coverage.edges, 'edge')}`;
}

export function sinceText(changed: ChangedCoverage): string {
  const { since, lines, untraced } = changed;
  const more = lines > 0 && untraced.length > 0 ? `; ${figure(untraced.length)} more cannot be traced` : '';
  return `Since ${since}, ${changedText(changed)}${more}.`;
}

/** Rounded down, so that 100% means all. */
export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Math.floor((100 * part) / whole) : 0}%`;
}

/** One for each function, such as `libscotch/graph.c:120-122, 130 (graphFree)`. */
export function placeLines(places: Places): string[] {
  return groupedBy(places, ({ file, function: name }) => `${file} ${name}`).map((alike) => {
    const { file, function: name } = alike[0]!;
    return `${file}:${some(rangesOf(alike.map(({ line }) => line)), MOST_RANGES, ', ')}${name && ` (${name})`}`;
  });
}

export function rangesOf(lines: readonly number[]): string[] {
  const starts = [...lines.keys()].filter((at) => lines[at - 1] !== lines[at]! - 1);
  return starts.map((start, at) => {
    const end = (starts[at + 1] ?? lines.length) - 1;
    return end > start ? `${lines[start]}-${lines[end]}` : String(lines[start]);
  });
}
