import { join } from 'node:path';
import type { KnownDefect } from '../../src/store/known-defects.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import { withMends } from '../../src/targets/mends/apply.ts';
import { leftOutNotes, outcomesOn } from '../../src/targets/mends/mend-source.ts';
import { keepSnapshot } from '../../src/targets/source/snapshot.ts';
import { inScratch } from '../support/scratch.ts';
import { CHECKS, type Check, type Seen } from './checks.ts';

export interface Verified {
  readonly isMet: boolean;
  readonly text: string;
}

/** Tries one mend, with those that it needs, on the default source. */
export async function verifyAlone(stock: Snapshot, defect: KnownDefect): Promise<Verified> {
  const { name } = defect.record;
  const outcomes = outcomesOn(stock, [name]);
  const [leftOut] = leftOutNotes(outcomes);
  if (leftOut) return { isMet: false, text: leftOut };
  if (outcomes.some(({ mend, kind }) => mend.name === name && kind === 'needless'))
    return {
      isMet: true,
      text: `${name}: not tried, since ${stock.version} does not have that defect`,
    };
  const needed = outcomes.map(({ mend }) => mend.name).filter((other) => other !== name);
  const title = needed.length > 0 ? `${name} (with ${needed.join(', ')})` : name;
  const alone = await verifyBetween(stock, withMends(stock, outcomes), defect);
  if (alone.isMet) return { isMet: true, text: `${title}: ${alone.text}` };
  // Another defect may stop its case first. Then the mend must make the difference among all the others.
  const all = outcomesOn(stock);
  const others = all.filter(({ mend }) => mend.name !== name);
  const among = await verifyBetween(withMends(stock, others), withMends(stock, all), defect);
  return { isMet: among.isMet, text: `${title}: alone, ${alone.text}. Among all mends, ${among.text}` };
}

function verifyBetween(before: Snapshot, after: Snapshot, defect: KnownDefect): Promise<Verified> {
  return inScratch(async (folder) => {
    const [without, mended] = [before, after].map((snapshot, at) => {
      keepSnapshot(snapshot, join(folder, String(at)));
      return `source:${join(folder, String(at))}`;
    });
    const results: Verified[] = [];
    for (const [what, check] of Object.entries(CHECKS)) {
      const { isMet, text } = await verifyBy(check, defect, without!, mended!);
      results.push({ isMet, text: `${what} ${text}` });
    }
    return { isMet: results.every(({ isMet }) => isMet), text: results.map(({ text }) => text).join('; ') };
  });
}

/** A sanitizer hides some defects, such as leaks. Those must show and go in plain builds, and not fail under it. */
async function verifyBy(
  check: Check,
  { record, cases }: KnownDefect,
  without: string,
  mended: string,
): Promise<Verified> {
  const on = (spec: string) => check(record, `${cases[0].property.isDistributed ? 'mpi:' : ''}${spec}`);
  const sanitized = await on(`sanitize:${mended}`);
  if (sanitized.verdict === 'fails') return { isMet: false, text: described('still fails', sanitized) };
  if ((await on(`sanitize:${without}`)).verdict === 'fails') return judged(sanitized, '');
  const plain = await on(without);
  if (plain.verdict !== 'fails') return { isMet: false, text: described('does not fail without the mend', plain) };
  return judged(await on(mended), ', and showed only without the sanitizer');
}

function judged(seen: Seen, remark: string): Verified {
  const words = { passes: 'passes', fails: 'still fails', unknown: 'gives no verdict' }[seen.verdict];
  return { isMet: seen.verdict === 'passes', text: described(words + remark, seen) };
}

function described(words: string, { detail }: Seen): string {
  return detail ? `${words} (${detail})` : words;
}
