import type { Leak } from '../../properties/sequence/conservation.ts';
import type { History } from '../../properties/sequence/steps.ts';
import type { Outputs } from '../../src/property/index.ts';
import { excuseLeak } from '../shared/sequence-leaks.ts';
import { parsers } from '../shared/sequence-steps.ts';

// The grammar has no rule that frees what lies on the parser's stack when it gives up.
export default excuseLeak(isRefusedParse);

function isRefusedParse({ account, step }: Leak, _: History, outputs: Outputs): boolean {
  const parses = parsers.some((parser) => step.action === `${parser} of a cut text`);
  return parses && outputs.number(account.replace('.leak', '.status')) !== 0;
}
