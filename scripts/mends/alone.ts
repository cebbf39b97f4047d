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
export function verifyAlone(stock: Snapshot, defect: KnownDefect): Promise<Verified> {
  const { name } = defect.record;
  const outcomes = outcomesOn(stock, [name]);
  const [leftOut] = leftOutNotes(outcomes);
  if (leftOut) return Promise.resolve({ isMet: false, text: leftOut });
  if (outcomes.some(({ mend, kind }) => mend.name === name && kind === 'needless'))
    return Promise.resolve({
      isMet: true,
      text: `${name}: not tried, since ${stock.version} does not have that defect`,
    });
  const needed = outcomes.map(({ mend }) => mend.name).filter((other) => other !== name);
  return inScratch(async (tree) => {
    keepSnapshot(withMends(stock, outcomes), tree);
    const results: Verified[] = [];
    for (const [what, check] of Object.entries(CHECKS)) {
      const { isMet, text } = await verifyBy(check, defect, `source:${tree}`);
      results.push({ isMet, text: `${what} ${text}` });
    }
    const title = needed.length > 0 ? `${name} (with ${needed.join(', ')})` : name;
    return {
      isMet: results.every(({ isMet }) => isMet),
      text: `${title}: ${results.map(({ text }) => text).join('; ')}`,
    };
  });
}

/** A sanitizer hides some defects, such as leaks. Those must show and go in plain builds, and not fail under it. */
async function verifyBy(check: Check, { record, cases }: KnownDefect, mended: string): Promise<Verified> {
  const on = (spec: string) => check(record, `${cases[0].property.isDistributed ? 'mpi:' : ''}${spec}`);
  const sanitized = await on(`sanitize:${mended}`);
  if (sanitized.verdict === 'fails') return { isMet: false, text: described('still fails', sanitized) };
  if ((await on('sanitize:default')).verdict === 'fails') return judged(sanitized, '');
  const stock = await on('default');
  if (stock.verdict !== 'fails') return { isMet: false, text: described('does not fail without the mend', stock) };
  return judged(await on(mended), ', and showed only without the sanitizer');
}

function judged(seen: Seen, remark: string): Verified {
  const words = { passes: 'passes', fails: 'still fails', unknown: 'gives no verdict' }[seen.verdict];
  return { isMet: seen.verdict === 'passes', text: described(words + remark, seen) };
}

function described(words: string, { detail }: Seen): string {
  return detail ? `${words} (${detail})` : words;
}
