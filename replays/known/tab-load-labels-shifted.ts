import { mappingFiles, partsOf } from '../../properties/mapping/mapping-files.ts';
import { excuse, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^SCOTCH_graphTabLoad$/, strays: 'reads', breaks: ['loaded-parts'] };

// Each vertex is looked up by the label of the one before it. For the first, that reads before the array.
export default showing(signs, [
  excuse(mappingFiles, ['loaded-parts'], ({ graph }, outputs) => {
    const parts = partsOf(graph);
    const isShifted = (name: string) =>
      outputs.array(name).every((part, at) => at === 0 || [-1, parts[at - 1]].includes(part));
    return graph.base === 1 && graph.labels !== undefined && isShifted('loaded') && isShifted('partial');
  }),
  // The shift is by the base, so a larger one reads far outside the labels.
  touch(mappingFiles, ({ graph }) => graph.base > 1 && graph.labels !== undefined),
]);
