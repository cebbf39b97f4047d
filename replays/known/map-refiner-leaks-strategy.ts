import type { Leak } from '../../properties/sequence/conservation.ts';
import { mappingFlags } from '../../properties/sequence/lifecycles.ts';
import type { History, Step } from '../../properties/sequence/steps.ts';
import type { Outputs } from '../../src/property/index.ts';
import { excuseLeak, SPARE_BYTES, STRATEGY_NODE_BYTES } from '../shared/sequence-leaks.ts';
import { lastChange } from '../shared/sequence-steps.ts';
import { borrowedText, MAPS } from '../shared/sequence-strategies.ts';

export default excuseLeak(isRefinement);

/** Whether the step maps with a strategy that may run the mapping method f. */
function usesRefiner(step: Step, history: History): boolean {
  const maker = lastChange('mappingStrategy', step, history);
  const balances = maker?.action === 'stratGraphMapBuild' && mappingFlags(maker).includes('BALANCE');
  return MAPS.test(step.action) && (balances || /^m\{|\}f/.test(borrowedText('stratGraphMap', step, history)));
}

/** The strategy that is lost has two nodes. The method may run at each level of a coarsening. */
function isRefinement({ account, step }: Leak, history: History, outputs: Outputs): boolean {
  const lost = outputs.number(account);
  const nodes = 2 * Math.floor(lost / (2 * STRATEGY_NODE_BYTES));
  return nodes > 0 && lost <= nodes * (STRATEGY_NODE_BYTES + SPARE_BYTES) && usesRefiner(step, history);
}
