import { brokenGraph } from '../../properties/graph/broken.ts';
import { catalogue } from '../../properties/index.ts';
import { excuse } from '../../src/property/index.ts';
import { callsOf } from '../shared/bindings.ts';

/** What Graph.build raises when it looks for the base. Without vertices it is the IndexError, one line later. */
const BASE_REFUSED = /^(ValueError: Baseval must be given|IndexError)/;

export default [
  ...catalogue.map((property) =>
    excuse(
      property,
      ['succeeds'],
      (_inputs, _outputs, { facts }) =>
        /^d?graphBuild$/.test(facts.call ?? '') && BASE_REFUSED.test(facts.raised ?? ''),
    ),
  ),
  excuse(
    brokenGraph,
    ['rejected', 'same-as-library'],
    (inputs, outputs) =>
      outputs.number('built') === 1 &&
      callsOf(brokenGraph.program(inputs), 'graphBuild').some(({ args }) => args.base === 0 && args.ends),
  ),
];
