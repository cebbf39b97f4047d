import { boundedDiameter, cornerDiameter } from '../../properties/diameter/bounds.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { brokenGraph } from '../../properties/graph/broken.ts';
import { catalogue } from '../../properties/index.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { type CaseInputs, arcLoadTotal, avoid, type Call, componentsOf, excuse, layOut, outputName, type Program, type Trigger, type Triggers, total, type Facts, UNWRITTEN } from '../../src/property/index.ts';

/** Without vertices, the test that looks for the base fails one line later. */
const BASE_REFUSED = /^(ValueError: Baseval must be given|IndexError)/;
const sequences = catalogue.filter(({ id }) => id.startsWith('sequence/'));

export const scotchpyTriggers: Triggers = {
  'scotchpy-base-cuts-gapped-arcs': [
    excuse(graphRebasing, ['rebased', 'restored'], ({ graph }, _, { facts }) => {
      const { arcs, arcCount } = layOut(graph);
      return facts.output === 'arcs' && facts.expectedLength === arcs.length && facts.length === arcCount;
    }),
  ],
  'scotchpy-base-frees-arrays': avoidPrograms(rebasesOwnArrays),
  'scotchpy-build-refuses-gaps': [
    ...catalogue.map((property) =>
      excuse(
        property,
        ['succeeds'],
        (_inputs, _outputs, { facts }) => facts.call === 'graphBuild' && BASE_REFUSED.test(facts.raised ?? ''),
      ),
    ),
    excuse(
      brokenGraph,
      ['rejected', 'same-as-library'],
      (inputs, outputs) =>
        outputs.number('built') === 1 &&
        callsOf(brokenGraph.program(inputs), 'graphBuild').some(({ args }) => args.base === 0 && args.ends),
    ),
  ],
  'scotchpy-diameter-cut-to-32-bits': [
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
        const isDiameter = callsOf(property.program(inputs), 'graphDiamPV').some(
          ({ result }) => result === facts.output,
        );
        return isDiameter && Number(facts.expected) >= 2 ** 31;
      }),
    ),
  ],
  'scotchpy-domains-unusable': [
    excuse(
      architectureDomains,
      ['succeeds'],
      (_inputs, _outputs, { facts }) => facts.raised?.includes("'archdomptr'") === true,
    ),
  ],
  'scotchpy-induce-part-cell-size': avoidPrograms((program) => callsOf(program, 'graphInducePart').length > 0),
  'scotchpy-tab-load-discards': [
    excuse(
      mappingFiles,
      [...mappingFiles.clauses.map(([name]) => name), 'same-as-library'],
      ({ through }, _, { facts }) => through === 'array' && isUnwrittenCell(facts),
    ),
    ...sequences.map((property) =>
      excuse(
        property,
        ['same-as-library'],
        (inputs, _, { facts }) =>
          isUnwrittenCell(facts) &&
          callsOf(property.program(inputs), 'graphTabLoad').some((call) => outputName(call, 'parts') === facts.output),
      ),
    ),
  ],
};

function avoidPrograms(applies: (program: Program) => boolean): Trigger[] {
  return catalogue.map((property) => avoid(property, (inputs) => applies(property.program(inputs as CaseInputs))));
}

function callsOf(program: Program, ...routines: Call['routine'][]): Call[] {
  return program.filter(({ routine }) => routines.includes(routine));
}

/** A coarse or induced graph is spared, since its arrays are Scotch's. */
function rebasesOwnArrays(program: Program): boolean {
  const graphsOf = (calls: Call[]) => calls.map(({ args }) => args.graph ?? 'graph');
  const built = graphsOf(callsOf(program, 'graphBuild', 'graphLoad'));
  return graphsOf(callsOf(program, 'graphBase')).some((graph) => built.includes(graph));
}

function isUnwrittenCell({ index, observed }: Facts): boolean {
  return index !== undefined && observed === UNWRITTEN;
}
