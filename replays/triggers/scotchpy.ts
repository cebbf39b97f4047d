import { boundedDiameter, cornerDiameter } from '../../properties/diameter/bounds.ts';
import { catalogue } from '../../properties/index.ts';
import { inducedCorners, inducedSubgraph } from '../../properties/induce/subgraph.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { componentsOf } from '../../src/case/graph.ts';
import { arcLoadTotal, total } from '../../src/case/loads.ts';
import { avoid, excuse, type Triggers } from '../../src/known/trigger.ts';

/** Without vertices, the test that looks for the base fails one line later. */
const BASE_REFUSED = /graphBuild raised (ValueError: Baseval must be given|IndexError)/;

export const scotchpyTriggers: Triggers = {
  'scotchpy-build-refuses-gaps': catalogue.map((property) =>
    excuse(property, ['succeeds'], (_inputs, _outputs, { observed }) => BASE_REFUSED.test(observed)),
  ),
  'scotchpy-diameter-cut-to-32-bits': [boundedDiameter, cornerDiameter].map((property) =>
    excuse(
      property,
      ['succeeds', 'edge-lengths', 'same-as-library'],
      ({ graph }, _, { observed }) =>
        !observed.includes('graphBuild') &&
        (componentsOf(graph).length > 1 || arcLoadTotal(graph) / 2 + total(graph.vertexLoads) >= 2 ** 31),
    ),
  ),
  'scotchpy-domains-unusable': [
    excuse(architectureDomains, ['succeeds'], (_inputs, _outputs, { observed }) => observed.includes("'archdomptr'")),
  ],
  'scotchpy-induce-part-cell-size': [inducedSubgraph, inducedCorners].map((property) =>
    avoid(property, ({ selection }) => selection !== 'list'),
  ),
  'scotchpy-tab-load-discards': [
    excuse(
      mappingFiles,
      [...mappingFiles.clauses.map(([name]) => name), 'same-as-library'],
      ({ through }, _, { observed }) => through === 'array' && observed.includes('unwritten'),
    ),
  ],
};
