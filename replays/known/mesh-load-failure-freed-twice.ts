import { cutShort, meshText } from '../../properties/tasks/texts.ts';
import { type Signs, showing } from '../../src/property/index.ts';
import { touchAction, wordsIn } from '../shared/sequence-steps.ts';

const MESH_HEADER_WORDS = 7;

const signs: Signs = { diesIn: /^meshFree$/, strays: 'writes' };

// The arrays are allocated once the header is read.
export default showing(
  signs,
  touchAction('meshLoad of a cut text', ({ graph, amount }) => {
    const text = meshText(graph);
    const kept = wordsIn(cutShort(text, amount)).length;
    return kept >= MESH_HEADER_WORDS && kept < wordsIn(text).length;
  }),
);
