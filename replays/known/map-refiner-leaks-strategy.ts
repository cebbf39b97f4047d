import type { Leak } from '../../properties/sequence/conservation.ts';
import { mappingFlags } from '../../properties/sequence/lifecycles.ts';
import type { History, Step } from '../../properties/sequence/steps.ts';
import { excuseLeak } from '../shared/sequence-leaks.ts';
import { lastChange } from '../shared/sequence-steps.ts';
import { borrowedText, MAPS } from '../shared/sequence-strategies.ts';

export default excuseLeak(isRefinement);

/** Whether the step maps with a strategy that may run the mapping method f. */
function usesRefiner(step: Step, history: History): boolean {
  const maker = lastChange('mappingStrategy', step, history);
  const balances = maker?.action === 'stratGraphMapBuild' && mappingFlags(maker).includes('BALANCE');
  return MAPS.test(step.action) && (balances || /^m\{|\}f/.test(borrowedText('stratGraphMap', step, history)));
}

function isRefinement({ step }: Leak, history: History): boolean {
  return usesRefiner(step, history);
}
