import { cutShort, pairsText } from '../../properties/tasks/texts.ts';
import { avoidAction, wordsIn } from '../shared/sequence-steps.ts';

// A cut repeats a rank only if it drops digits of the last one.
export default avoidAction('graphOrderLoad of a cut text', ({ graph, amount }) => {
  const whole = wordsIn(pairsText(graph));
  const kept = wordsIn(cutShort(pairsText(graph), amount));
  return !graph.labels && kept.length === whole.length && kept.at(-1) !== whole.at(-1);
});
