import { cutShort, pairsText } from '../../properties/tasks/texts.ts';
import { type Signs, showing } from '../../src/property/index.ts';
import { touchAction, wordsIn } from '../shared/sequence-steps.ts';

const signs: Signs = { diesIn: /^orderPeri$/, strays: 'writes' };

// A cut repeats a rank only if it drops digits of the last one.
export default showing(
  signs,
  touchAction('graphOrderLoad of a cut text', ({ graph, amount }) => {
    const whole = wordsIn(pairsText(graph));
    const kept = wordsIn(cutShort(pairsText(graph), amount));
    return !graph.labels && kept.length === whole.length && kept.at(-1) !== whole.at(-1);
  }),
);
