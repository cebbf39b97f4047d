import * as v from 'valibot';
import { count, figure } from '../support/words.ts';

const amount = v.pipe(v.number(), v.minValue(0));
const place = v.object({ file: v.string(), line: amount, function: v.string() });

/** What a guided search ran of one build. docs/guided.md describes each field. */
export const coverageSchema = v.object({
  target: v.string(),
  build: v.string(),
  edges: amount,
  files: v.array(v.object({ file: v.string(), lines: amount, missed: v.array(amount) })),
  timeline: v.array(v.object({ seconds: amount, lines: amount, edges: amount })),
  changed: v.optional(v.object({ since: v.string(), lines: amount, missed: v.array(place), untraced: v.array(place) })),
});

export type Coverage = v.InferOutput<typeof coverageSchema>;
export type ChangedCoverage = NonNullable<Coverage['changed']>;

export function linesOf({ files }: Pick<Coverage, 'files'>): { ran: number; all: number } {
  const all = files.reduce((sum, { lines }) => sum + lines, 0);
  return { ran: all - files.reduce((sum, { missed }) => sum + missed.length, 0), all };
}

/** Such as `3 of 5 changed lines ran`. */
export function changedText({ lines, missed, untraced }: ChangedCoverage): string {
  if (lines + untraced.length === 0) return 'no line has changed';
  if (lines === 0) return `none of ${count(untraced.length, 'changed line')} has code that can be traced`;
  return `${figure(lines - missed.length)} of ${count(lines, 'changed line')} ran`;
}
