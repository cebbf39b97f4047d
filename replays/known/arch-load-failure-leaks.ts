import type { Leak } from '../../properties/sequence/conservation.ts';
import { type History, jobOf } from '../../properties/sequence/steps.ts';
import { archText, cutShort } from '../../properties/tasks/texts.ts';
import type { Outputs } from '../../src/property/index.ts';
import { excuseLeak, SPARE_BYTES } from '../shared/sequence-leaks.ts';
import { wordsIn } from '../shared/sequence-steps.ts';

export default excuseLeak(isRefusedWeights);

function isRefusedWeights({ account, step }: Leak, history: History, outputs: Outputs): boolean {
  if (step.action !== 'archLoad of a cut text') return false;
  const [kind, size] = wordsIn(cutShort(archText(jobOf(step, history)), step.amount));
  // Two integers for each terminal, and malloc's own 16 bytes.
  const spare = [4, 8].map((bytes) => outputs.number(account) - (2 * bytes * Number(size) + 16));
  return kind === 'cmpltw' && spare.some((bytes) => bytes === 0 || bytes === SPARE_BYTES);
}
