import { imbalanceOf } from '../../properties/checks/balance.ts';
import { reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { clustering, manyClusters } from '../../properties/mapping/clusters.ts';
import { completeMapping, type Mapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping, oldTerminals } from '../../properties/mapping/constrained.ts';
import { mappingFiles, partsOf } from '../../properties/mapping/mapping-files.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { mappingView, viewFacts } from '../../properties/mapping/view.ts';
import { type Property, type Architecture, avoid, componentsOf, excuse, hasFlag, type Triggers, terminalNumbers, vertexCount } from '../../src/property/index.ts';
import { architectureTriggers } from './mapping-architectures.ts';

const LOOSE_BALANCE = 0.5;

const mappers: readonly Property<Mapping>[] = [completeMapping, constrainedMapping, mappingCorners];

export const mappingTriggers: Triggers = {
  ...architectureTriggers,
  'map-balance-variable-target': [
    avoid(clustering, ({ builder, strategy }) => builder === 'mapping' && hasFlag(strategy, 'BALANCE')),
  ],
  // With a loose balance, whole components may go to some terminals and none to the others.
  'map-refiner-restarts': mappers.map((mapper) =>
    avoid(
      mapper,
      ({ graph, architecture, strategy }) =>
        hasFlag(strategy, 'BALANCE') &&
        imbalanceOf(strategy) >= LOOSE_BALANCE &&
        terminalNumbers(architecture).length > 2 &&
        componentsOf(graph).length > 1,
    ),
  ),
  'map-untied-one-domain': [
    avoid(
      mappingMethods,
      ({ architecture, map }) => map === 'u' && terminalNumbers(architecture).length === 1 && !isComplete(architecture),
    ),
  ],
  'map-untied-stale-domains': [
    excuse(
      manyClusters,
      ['leaves-only'],
      ({ target, job, map }) => target === 'archVhcub' && job === 'u' && map === 'u',
    ),
    // A stale domain is still named after a terminal, unless it was never written. Refiners take it for a terminal.
    avoid(mappingMethods, ({ architecture, job, map, refiner }) => {
      if (job === 't' || map === 't' || isComplete(architecture)) return false;
      return refiner !== 'none' || maySplitOffOneTerminal(architecture);
    }),
  ],
  'band-fixed-base': [
    avoid(
      mappingMethods,
      ({ graph, routine, refiner }) =>
        /band|diffusion/.test(refiner) && routine === 'graphMapFixed' && graph.base !== 0,
    ),
  ],
  'remap-new-vertex': [
    avoid(constrainedMapping, (inputs) => inputs.routine !== 'graphMapFixed' && oldTerminals(inputs).includes(-1)),
  ],
  // Each vertex goes by the label of the one before it, and the first by whatever lies before the labels.
  'tab-load-labels-shifted': [
    excuse(mappingFiles, ['loaded-parts'], ({ graph }, outputs) => {
      const parts = partsOf(graph);
      const isShifted = (name: string) =>
        outputs.array(name).every((part, at) => at === 0 || [-1, parts[at - 1]].includes(part));
      return graph.base === 1 && graph.labels !== undefined && isShifted('loaded') && isShifted('partial');
    }),
    // The shift is by the base, so a larger one reads far outside the labels.
    avoid(mappingFiles, ({ graph }) => graph.base > 1 && graph.labels !== undefined),
  ],
  'tab-load-no-pair': [
    excuse(
      mappingFiles,
      ['succeeds'],
      ({ graph }, _, { routine }) => vertexCount(graph) === 0 && routine === 'SCOTCH_graphTabLoad',
    ),
  ],
  'map-view-renumbers': [
    excuse(mappingView, ['mapping-kept', 'dilation', 'migrations', 'migration-distance'], (inputs) => {
      const { parts, loads } = viewFacts(inputs);
      return parts.some((part) => part >= loads.length);
    }),
  ],
  'remap-view-base': [
    excuse(mappingView, ['migrations'], ({ graph }) => graph.base === 1),
    avoid(mappingView, ({ graph }) => graph.base > 1),
  ],
  'remap-view-no-distance': [
    excuse(
      mappingView,
      ['migration-distance'],
      (_, outputs) => reportedNumbers(outputs.text('remapReport'), 'AvgMigrDist')[0] === 0,
    ),
  ],
};

/** Onto these, another algorithm does the work of recursive bipartitioning. */
function isComplete({ kind, subsets }: Architecture): boolean {
  return (kind === 'archCmplt' || kind === 'archCmpltw') && !subsets;
}

/** Whether the first halving may leave a single terminal on one side, and several on the other. */
function maySplitOffOneTerminal(architecture: Architecture): boolean {
  const size = terminalNumbers(architecture).length;
  return size === 3 || (size > 3 && Boolean(architecture.graph ?? architecture.subsets));
}
