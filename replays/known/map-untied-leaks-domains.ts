import type { Leak } from '../../properties/sequence/conservation.ts';
import type { History, Step } from '../../properties/sequence/steps.ts';
import { excuseLeak } from '../shared/sequence-leaks.ts';
import { lastChange } from '../shared/sequence-steps.ts';
import { borrowedText } from '../shared/sequence-strategies.ts';

export default excuseLeak(isUntiedMapping);

/** Whether the step maps with map=u. A complete target is mapped by other code, which ignores that option. */
function mapsUntied(step: Step, history: History): boolean {
  return (
    /^graph(Map|Remap)(Fixed|Compute)?$/.test(step.action) &&
    /^arch(Hcub|Mesh|Torus|Tleaf)/.test(lastChange('target', step, history)?.action ?? '') &&
    borrowedText('stratGraphMap', step, history).includes('map=u')
  );
}

function isUntiedMapping({ step }: Leak, history: History): boolean {
  return mapsUntied(step, history);
}
