import type { Leak } from '../../properties/sequence/conservation.ts';
import { type History, jobOf } from '../../properties/sequence/steps.ts';
import { archText } from '../../properties/tasks/texts.ts';
import { excuseLeak } from '../shared/sequence-leaks.ts';

export default excuseLeak(isRefusedWeights);

function isRefusedWeights({ step }: Leak, history: History): boolean {
  return step.action === 'archLoad of a cut text' && archText(jobOf(step, history)).startsWith('cmpltw');
}
