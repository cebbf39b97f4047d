import { excuse } from '../../src/property/index.ts';
import { among, callsOf, sequences } from '../shared/bindings.ts';

export default [...among('mesh/'), ...sequences].map((property) =>
  excuse(
    property,
    ['succeeds'],
    (inputs, _, { facts }) =>
      /^TypeError: .*NoneType/.test(facts.raised ?? '') &&
      /^(graph|arch)/.test(facts.call ?? '') &&
      callsOf(property.program(inputs), 'meshGraph', 'meshGraphDual', 'contextBindGraph').length > 0,
  ),
);
