import { cutShort, meshText } from '../../properties/tasks/texts.ts';
import { avoidAction, wordsIn } from '../shared/sequence-steps.ts';

const MESH_HEADER_WORDS = 7;

// The arrays are allocated once the header is read.
export default avoidAction('meshLoad of a cut text', ({ graph, amount }) => {
  const text = meshText(graph);
  const kept = wordsIn(cutShort(text, amount)).length;
  return kept >= MESH_HEADER_WORDS && kept < wordsIn(text).length;
});
