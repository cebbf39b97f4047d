import { distanceIn, partingLevel } from '../../properties/checks/architecture.ts';
import { architectureOnFullDisk } from '../../properties/files/full-disk.ts';
import { architectureFiles, cutArchitectureFiles, keptWords } from '../../properties/mapping/architecture-files.ts';
import { completeMapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { architectureTerminals, chosenRanks } from '../../properties/mapping/terminals.ts';
import { type Property, type Architecture, avoid, componentsOf, excuse, type Graph, hasUnbranchedLevel, isTabulated, isTree, subsetPositions, type Trigger, type Triggers, terminalPositions, terminalVertices, total, vertexCount } from '../../src/property/index.ts';

type Test = (architecture: Architecture) => boolean;

/** After a failure the reader releases the target. These types have no routine for that, or one that needs a parent. */
export const UNSAFE_TO_RELEASE = /^(cmplt|hcub|mesh.D|torus.D|sub)$/;

/** Up to here, tables that grow exponentially with the depth of a tree of domains stay within some millions of cells. */
const AFFORDABLE_DEPTH = 10;

const NUMBER_BITS = 31;

/** Every property that makes an architecture. */
const makers: readonly Property<{ architecture: Architecture }>[] = [
  completeMapping,
  constrainedMapping,
  mappingCorners,
  architectureTerminals,
  architectureDomains,
  architectureFiles,
  mappingMethods,
  architectureOnFullDisk,
];

const avoidMaking = (test: Test): Trigger[] => makers.map((maker) => avoid(maker, (one) => test(one.architecture)));

const excuseRefusal = (routine: string, test: Test): Trigger[] =>
  makers.map((maker) =>
    excuse(maker, ['succeeds'], (one, _, failure) => failure.routine === `SCOTCH_${routine}` && test(one.architecture)),
  );

export const architectureTriggers: Triggers = {
  'arch-build-base': avoidMaking(({ kind, graph }) => isTabulated(kind) && graph!.base === 1),
  'arch-build-gapped-loads': avoidMaking(({ kind, graph }) => isTabulated(kind) && hasGappedEdgeLoads(graph!)),
  'arch-build-deep-tree': avoidMaking(
    ({ kind, graph }) =>
      isTabulated(kind) &&
      mayDecomposeDeeply(terminalVertices(graph!).map((vertex) => graph!.vertexLoads?.[vertex] ?? 1)),
  ),
  'arch-build2-refuses-base': excuseRefusal('archBuild2', ({ graph }) => graph?.base === 1),
  // Which coarse vertices grow too heavy to be matched depends on the random numbers.
  'arch-build2-coarsening-stalls': excuseRefusal(
    'archBuild2',
    ({ graph }) => graph !== undefined && vertexCount(graph) > 2,
  ),
  'arch-build2-disconnected': avoidMaking(
    ({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && componentsOf(graph!).length > 1,
  ),
  'arch-build2-gapped-loads': avoidMaking(
    ({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && hasGappedEdgeLoads(graph!),
  ),
  // Whether one domain includes another is found by halving its number until it is 0, which a negative one never is.
  'arch-build2-number-overflow': [
    excuse(
      architectureFiles,
      ['succeeds'],
      ({ architecture }, outputs, { routine }) =>
        routine === 'SCOTCH_archLoad' && mayOverflowNumbers(architecture) && /^-\d/m.test(outputs.text('file')),
    ),
    avoid(constrainedMapping, ({ architecture }) => mayOverflowNumbers(architecture)),
    avoid(
      mappingMethods,
      ({ architecture, routine }) => routine === 'graphMapFixed' && mayOverflowNumbers(architecture),
    ),
  ],
  'arch-sub-deep-parent': avoidMaking(
    ({ kind, graph, subsets }) =>
      kind === 'archBuild2' && subsets !== undefined && unmatchedCount(graph!) > AFFORDABLE_DEPTH,
  ),
  'arch-sub-refuses-deco': excuseRefusal('archSub', ({ kind }) => isTabulated(kind)),
  'arch-sub-one-terminal': avoidMaking(keepsOneLaterTerminal),
  'arch-tleaf-one-child': [
    excuse(
      architectureDomains,
      ['splits-until-terminal', 'halves-add-up', 'smallest-terminal', 'leaf-weight'],
      ({ architecture }) => hasUnbranchedLevel(architecture) && !architecture.subsets,
    ),
    ...excuseRefusal('archLoad', hasUnbranchedLevel),
    // The distance to the empty domain is sought above the root, outside the array of level sizes.
    avoid(mappingCorners, ({ architecture }) => hasUnbranchedLevel(architecture) && !architecture.subsets),
  ],
  'arch-deco-terminal-shifted': [
    excuse(architectureTerminals, ['terminal-domain', 'distance'], ({ architecture }) =>
      isTabulated(architecture.kind),
    ),
    avoid(constrainedMapping, ({ architecture }) => isTabulated(architecture.kind)),
    avoid(mappingMethods, ({ architecture, routine }) => routine === 'graphMapFixed' && isTabulated(architecture.kind)),
  ],
  'arch-mesh-x-wraps': [
    excuse(architectureTerminals, ['distance'], (inputs, outputs) => {
      const onTorus = () => distanceIn({ ...inputs.architecture, kind: 'archTorusX' })(...chosenRanks(inputs));
      return inputs.architecture.kind === 'archMeshX' && outputs.number('distance') === onTorus();
    }),
  ],
  'arch-tleaf-costs-summed': [
    excuse(architectureTerminals, ['distance'], (inputs, outputs) => {
      const { architecture } = inputs;
      if (!isTree(architecture.kind)) return false;
      const [from, to] = chosenRanks(inputs).map((rank) => terminalPositions(architecture)[rank]!);
      return (
        outputs.number('distance') === total(architecture.linkCosts!.slice(partingLevel(architecture, from!, to!)))
      );
    }),
  ],
  'arch-domain-number-not-smallest': [
    excuse(
      architectureDomains,
      ['smallest-terminal'],
      ({ architecture: { kind, subsets } }) => !subsets && (kind === 'archCmpltw' || kind === 'ltleaf'),
    ),
  ],
  'arch-negative-terminal': [
    excuse(
      architectureTerminals,
      ['no-such-terminal'],
      ({ architecture: { graph, subsets }, stray }, outputs) =>
        stray === 'negative' && (!graph || subsets !== undefined) && outputs.number('stray') === 0,
    ),
  ],
  'arch-load-bad-file': [
    avoid(cutArchitectureFiles, (inputs) => UNSAFE_TO_RELEASE.test(String(keptWords(inputs)[0]))),
    avoid(
      architectureFiles,
      ({ architecture }) => architecture.subsets !== undefined && hasUnbranchedLevel(architecture),
    ),
  ],
  // As the parent of a sub-architecture, it is loaded into memory that was not cleared first.
  'arch-build2-saved-twice': [
    excuse(architectureFiles, ['saves-alike'], ({ architecture }) => architecture.kind === 'archBuild2'),
    avoid(
      architectureFiles,
      ({ architecture }) => architecture.kind === 'archBuild2' && architecture.subsets !== undefined,
    ),
  ],
};

export function hasGappedEdgeLoads({ edgeLoads, gaps }: Graph): boolean {
  return edgeLoads !== undefined && total(gaps) > 0;
}

/** Each level halves the load and takes away a terminal or more. */
export function mayDecomposeDeeply(loads: readonly number[] = []): boolean {
  return Math.min(loads.length - 1, Math.log2(total(loads) / Math.min(...loads))) > AFFORDABLE_DEPTH;
}

/** The number of a domain doubles at each level, and 31 levels are too many. Matched vertices take some more. */
function mayOverflowNumbers({ kind, graph }: Architecture): boolean {
  if (kind !== 'archBuild2' || vertexCount(graph!) <= NUMBER_BITS) return false;
  return unmatchedCount(graph!) > NUMBER_BITS / 2;
}

/** A vertex that a greedy matching leaves alone may add a level to the coarsening. */
function unmatchedCount({ neighbours }: Graph): number {
  const free = new Set(neighbours.keys());
  for (const vertex of free) {
    const mate = neighbours[vertex]!.find((next) => free.has(next));
    if (mate !== undefined) for (const matched of [vertex, mate]) free.delete(matched);
  }
  return free.size;
}

/** With one terminal, the first of the parent is taken for the root of the tree of domains, listed or not. */
function keepsOneLaterTerminal(architecture: Architecture): boolean {
  const { kind, graph } = architecture;
  if (isTabulated(kind) || graph?.base === 1) return false;
  const lists = [...(graph ? [terminalVertices(graph)] : []), ...subsetPositions(architecture)];
  return lists.some((list) => list.length === 1 && list[0] !== 0);
}
