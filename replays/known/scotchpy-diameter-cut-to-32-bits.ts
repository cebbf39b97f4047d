import { boundedDiameter, cornerDiameter } from '../../properties/diameter/bounds.ts';
import { arcLoadTotal, componentsOf, excuse, total } from '../../src/property/index.ts';
import { callsOf, sequences } from '../shared/bindings.ts';

export default [
  ...[boundedDiameter, cornerDiameter].map((property) =>
    excuse(
      property,
      ['succeeds', 'edge-lengths', 'same-as-library'],
      ({ graph }, _, { facts }) =>
        facts.call !== 'graphBuild' &&
        (componentsOf(graph).length > 1 || arcLoadTotal(graph) / 2 + total(graph.vertexLoads) >= 2 ** 31),
    ),
  ),
  // The diameter of a disconnected graph is cut to -1, which the method takes for an error.
  ...sequences.map((property) =>
    excuse(property, ['succeeds', 'same-as-library'], (inputs, _, { facts }) => {
      if (facts.call === 'graphDiamPV') return facts.raised?.startsWith('LibraryError') === true;
      const isDiameter = callsOf(property.program(inputs), 'graphDiamPV').some(({ result }) => result === facts.output);
      return isDiameter && Number(facts.expected) >= 2 ** 31;
    }),
  ),
];
