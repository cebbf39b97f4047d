import { count } from '../../src/support/words.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { withMends } from '../../src/targets/mends/apply.ts';
import { leftOutNotes, outcomesOn } from '../../src/targets/mends/mend-source.ts';
import { obtainWholeBuild } from '../mutants/build.ts';
import { obtainOwnTests } from '../mutants/own-tests.ts';
import type { Verified } from './alone.ts';

/** Runs Scotch's own tests on the default source with all mends. They are compiled anew, since a header may change. */
export async function verifyTogether(stock: Snapshot, options: ObtainOptions): Promise<Verified> {
  const outcomes = outcomesOn(stock);
  const [leftOut] = leftOutNotes(outcomes);
  if (leftOut) return { isMet: false, text: leftOut };
  const testsOf = async (changed?: Snapshot) => obtainOwnTests(await obtainWholeBuild(options, changed), options);
  const { passing, failing } = await testsOf(withMends(stock, outcomes));
  const failingBefore = failing.length > 0 ? (await testsOf()).failing : [];
  const broken = failing.filter((name) => !failingBefore.includes(name));
  const before = failing.filter((name) => failingBefore.includes(name));
  const parts = [
    `with all ${count(outcomes.filter(({ kind }) => kind === 'applied').length, 'mend')}, ${passing.length} of Scotch's own tests pass`,
    broken.length > 0 && `these fail: ${broken.join(', ')}`,
    before.length > 0 && `these fail without the mends too: ${before.join(', ')}`,
  ];
  return { isMet: broken.length === 0 && passing.length > 0, text: parts.filter(Boolean).join('; ') };
}
