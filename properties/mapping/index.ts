import type { Property } from '../../src/property/index.ts';
import { architectureFiles, cutArchitectureFiles } from './architecture-files.ts';
import { clusterChoice, clustering, manyClusters } from './clusters.ts';
import { completeMapping, mappingCorners } from './complete.ts';
import { constrainedMapping } from './constrained.ts';
import { architectureDomains } from './domains.ts';
import { mappingLevels } from './levels.ts';
import { mappingFiles } from './mapping-files.ts';
import { mappingMethods } from './methods.ts';
import { partialView } from './partial-view.ts';
import { architectureTerminals } from './terminals.ts';
import { mappingView } from './view.ts';

export const mappingProperties: readonly Property[] = [
  completeMapping,
  constrainedMapping,
  mappingMethods,
  clustering,
  manyClusters,
  clusterChoice,
  mappingLevels,
  mappingCorners,
  architectureTerminals,
  architectureDomains,
  mappingView,
  partialView,
  mappingFiles,
  architectureFiles,
  cutArchitectureFiles,
];
