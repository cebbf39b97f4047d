import type { Leak } from '../../properties/sequence/conservation.ts';
import type { History } from '../../properties/sequence/steps.ts';
import { cutShort, strategySource } from '../../properties/tasks/texts.ts';
import type { Outputs } from '../../src/property/index.ts';
import { excuseLeak, SPARE_BYTES, STRATEGY_NODE_BYTES } from '../shared/sequence-leaks.ts';
import { parsers } from '../shared/sequence-steps.ts';

// The grammar has no rule that frees what lies on the parser's stack when it gives up.
export default excuseLeak(isRefusedParse);

function isRefusedParse({ account, step }: Leak, _: History, outputs: Outputs): boolean {
  const parser = parsers.find((one) => step.action === `${one} of a cut text`);
  if (!parser || outputs.number(account.replace('.leak', '.status')) === 0) return false;
  return outputs.number(account) <= mostBytes(cutShort(strategySource(parser, step.amount), step.amount));
}

/** Which nodes are on the stack varies. A token makes one at most, and another may join it to the one before. */
function mostBytes(text: string): number {
  const tokens = text.replace(/\w+=|[,{}]/g, ' ').match(/[a-z]{4}|\S/g) ?? [];
  return (2 * tokens.length - 1) * (STRATEGY_NODE_BYTES + SPARE_BYTES);
}
