import { defineProperty, type Property, withoutClause } from '../../src/property/index.ts';
import { matchingHeader } from '../abi/header.ts';
import { builtCoarsening } from '../coarsening/build.ts';
import { quotientCoarsening } from '../coarsening/quotient.ts';
import { validColoring } from '../coloring/valid.ts';
import { boundMesh } from '../context/bound-mesh.ts';
import { contextOptions } from '../context/options.ts';
import { globalGenerator } from '../context/random.ts';
import { contextSeeding } from '../context/seeding.ts';
import { contextThreads } from '../context/threads.ts';
import { boundedDiameter } from '../diameter/bounds.ts';
import { chacoFile, harwellBoeingFile, matrixMarketFile } from '../files/graph/foreign.ts';
import { geometryFile } from '../files/graph/geometry.ts';
import { graphFile } from '../files/graph/native.ts';
import { chacoRoundTrip, matrixMarketRoundTrip } from '../files/graph/round-trips.ts';
import { graphAccessors } from '../graph/accessors.ts';
import { graphRebasing } from '../graph/base.ts';
import { brokenGraph } from '../graph/broken.ts';
import { graphReuse } from '../graph/reuse.ts';
import { graphStatistics } from '../graph/statistics.ts';
import { inducedSubgraph } from '../induce/subgraph.ts';
import { architectureFiles } from '../mapping/architecture-files.ts';
import { clustering } from '../mapping/clusters.ts';
import { completeMapping } from '../mapping/complete.ts';
import { constrainedMapping } from '../mapping/constrained.ts';
import { architectureDomains } from '../mapping/domains.ts';
import { mappingFiles } from '../mapping/mapping-files.ts';
import { architectureTerminals } from '../mapping/terminals.ts';
import { mappingView } from '../mapping/view.ts';
import { builtMesh } from '../mesh/build.ts';
import { meshFiles } from '../mesh/files.ts';
import { dualMeshGraph, nodalMeshGraph } from '../mesh/graphs.ts';
import { meshOrderingMethods } from '../mesh/methods.ts';
import { meshOrdering } from '../mesh/ordering.ts';
import { meshOrderingFiles } from '../mesh/ordering-files.ts';
import { meshOrderingVariants } from '../mesh/ordering-variants.ts';
import { metisDual } from '../metis/dual.ts';
import { metisMeshPartition } from '../metis/mesh-partition.ts';
import { metisDefaultOptions } from '../metis/options.ts';
import { metis3Ordering, metisOrdering } from '../metis/ordering.ts';
import { metisPartition } from '../metis/partition.ts';
import { metis3Partition } from '../metis/partition-v3.ts';
import { bijectiveOrdering } from '../ordering/bijective.ts';
import { orderingFiles } from '../ordering/files.ts';
import { listOrdering } from '../ordering/list.ts';
import { stepwiseOrdering } from '../ordering/stepwise.ts';
import { completePartition } from '../partition/complete.ts';
import { fixedPartition } from '../partition/fixed.ts';
import { overlapPartition } from '../partition/overlap.ts';
import { repartition } from '../partition/repartition.ts';
import { memoryCalls, memoryFigures } from '../sequence/conservation.ts';
import { builders } from '../strategy/builders.ts';
import { mappingStrings } from '../strategy/mapping.ts';
import { orderingStrings } from '../strategy/ordering.ts';
import { overlapStrings } from '../strategy/overlap.ts';
import { parsingProperties } from '../strategy/parsing.ts';
import { wrappers } from './wrappers.ts';

/** The part of sequence/conservation that needs no meter on the heap. */
const memory = defineProperty({
  id: 'sequence/memory',
  summary: memoryFigures.promise,
  routine: 'memCur',
  inputs: {},
  calls: () => memoryCalls,
  clauses: { 'memory-figures': memoryFigures },
});

const bipartitionSyntax = parsingProperties.find(({ id }) => id === 'strategy/bipartition-syntax')!;

export const fortranInduction = wrappers('induce', inducedSubgraph, 'graphInduceList graphInducePart graphData');
export const fortranMesh = wrappers(
  'mesh',
  builtMesh,
  'meshBuild meshData meshSize meshStat meshCheck meshInit meshExit',
);
export const fortranTerminals = wrappers(
  'terminals',
  architectureTerminals,
  'archSize archName archVar archDomTerm archDomNum archDomSize archDomWght archDomDist',
);
export const fortranOrdering = wrappers('ordering', bijectiveOrdering, 'graphOrder stratGraphOrderBuild');
export const fortranBuilders = wrappers(
  'strategy-builders',
  withoutClause(builders, 'saved-text-is-stable'),
  'stratSave stratFree stratGraphMapBuild stratGraphOrderBuild stratGraphClusterBuild stratGraphPartOvlBuild',
);
export const fortranMeshFile = wrappers(
  'mesh-file',
  withoutClause(meshFiles, 'dimensions'),
  'meshLoad meshSave meshGeomLoadScot meshGeomSaveScot meshGeomLoadHabo',
);
export const fortranHarwellBoeing = wrappers('harwell-boeing', harwellBoeingFile, 'graphGeomLoadHabo');

export const sequentialWrappers: readonly Property[] = [
  wrappers('partition', completePartition, 'graphPart stratGraphMapBuild graphBuild stratInit stratExit'),
  wrappers('fixed-partition', fixedPartition, 'graphPartFixed'),
  wrappers('repartition', repartition, 'graphRepart graphRepartFixed'),
  wrappers('overlap', overlapPartition, 'graphPartOvl stratGraphPartOvlBuild'),
  fortranOrdering,
  wrappers('stepwise-ordering', stepwiseOrdering, 'graphOrderInit graphOrderCompute graphOrderCheck graphOrderExit'),
  wrappers('list-ordering', listOrdering, 'graphOrderList graphOrderComputeList'),
  wrappers('mapping', completeMapping, 'graphMap graphMapInit graphMapCompute graphMapExit'),
  wrappers(
    'constrained-mapping',
    constrainedMapping,
    `graphMapFixed graphMapFixedCompute graphRemap graphRemapCompute graphRemapFixed graphRemapFixedCompute`,
  ),
  wrappers('clusters', clustering, 'stratGraphClusterBuild archVcmplt archVhcub archVar archName'),
  wrappers('mapping-view', mappingView, 'graphMapView'),
  wrappers(
    'architectures',
    architectureFiles,
    `archSave archLoad archBuild archBuild0 archBuild2 archCmplt archCmpltw archHcub archMesh2 archMesh3 archMeshX
    archSub archTleaf archTorus2 archTorus3 archTorusX archInit archExit`,
  ),
  fortranTerminals,
  wrappers('domains', architectureDomains, 'archDomFrst archDomBipart'),
  wrappers('graph', graphAccessors, 'graphBuild graphData graphSize graphInit graphExit'),
  wrappers('broken-graph', brokenGraph, 'graphCheck'),
  wrappers('statistics', graphStatistics, 'graphStat'),
  wrappers('base', graphRebasing, 'graphBase'),
  wrappers('reuse', withoutClause(graphReuse, 'like-new'), 'graphFree'),
  wrappers('coloring', validColoring, 'graphColor'),
  wrappers('diameter', boundedDiameter, 'graphDiamPV'),
  wrappers('coarsening', quotientCoarsening, 'graphCoarsen graphCoarsenMatch'),
  wrappers('built-coarsening', builtCoarsening, 'graphCoarsenBuild'),
  fortranInduction,
  fortranMesh,
  wrappers('nodal-graph', nodalMeshGraph, 'meshGraph'),
  wrappers('dual-graph', dualMeshGraph, 'meshGraphDual'),
  wrappers('mesh-ordering', meshOrdering, 'meshOrder stratMeshOrderBuild'),
  wrappers(
    'mesh-ordering-forms',
    meshOrderingVariants,
    'meshOrderInit meshOrderCompute meshOrderComputeList meshOrderList meshOrderCheck meshOrderExit',
  ),
  wrappers('graph-file', graphFile, 'graphLoad graphSave'),
  wrappers(
    'geometry-file',
    withoutClause(geometryFile, 'dimensions'),
    'graphGeomLoadScot graphGeomSaveScot geomData geomInit geomExit',
  ),
  wrappers('chaco', chacoFile, 'graphGeomLoadChac'),
  wrappers('chaco-saved', chacoRoundTrip, 'graphGeomSaveChac'),
  wrappers('matrix-market', matrixMarketFile, 'graphGeomLoadMmkt'),
  wrappers('matrix-market-saved', matrixMarketRoundTrip, 'graphGeomSaveMmkt'),
  fortranHarwellBoeing,
  fortranMeshFile,
  wrappers('mapping-file', mappingFiles, 'graphMapSave graphMapLoad graphTabSave graphTabLoad'),
  wrappers('ordering-file', orderingFiles, 'graphOrderSave graphOrderSaveMap graphOrderSaveTree graphOrderLoad'),
  wrappers('mesh-ordering-file', meshOrderingFiles, 'meshOrderSave meshOrderSaveMap meshOrderSaveTree'),
  fortranBuilders,
  wrappers('mesh-ordering-string', meshOrderingMethods, 'stratMeshOrder'),
  wrappers('mapping-string', mappingStrings, 'stratGraphMap'),
  wrappers('ordering-string', orderingStrings, 'stratGraphOrder'),
  wrappers('overlap-string', overlapStrings, 'stratGraphPartOvl'),
  wrappers('bipartition-string', bipartitionSyntax, 'stratGraphBipart'),
  wrappers('random', globalGenerator, 'randomSeed randomReset randomVal randomProc randomSave randomLoad'),
  wrappers('context-options', contextOptions, 'contextOptionGetNum contextOptionSetNum contextInit contextExit'),
  wrappers(
    'context-seeding',
    contextSeeding,
    'contextBindGraph contextRandomClone contextRandomReset contextRandomSeed',
  ),
  wrappers('context-mesh', boundMesh, 'contextBindMesh'),
  wrappers(
    'context-threads',
    contextThreads,
    'contextThreadSpawn contextThreadImport1 contextThreadImport2',
    ({ deterministic }) => deterministic,
  ),
  wrappers('metis-partition', metisPartition, 'metis5PartGraphKway metis5PartGraphRecursive'),
  wrappers('metis-partition-v3', metis3Partition, 'metis3PartGraphKway metis3PartGraphRecursive metis3PartGraphVKway'),
  wrappers('metis-ordering', metisOrdering, 'metis5NodeND'),
  wrappers('metis-ordering-v3', metis3Ordering, 'metis3NodeND metis3NodeWND metis3EdgeND'),
  wrappers('metis-dual', metisDual, 'metis5MeshToDual'),
  wrappers('metis-mesh-partition', metisMeshPartition, 'metis5PartMeshDual'),
  wrappers('memory', memory, 'memCur memMax'),
  wrappers('metis-options', metisDefaultOptions, 'metis5SetDefaultOptions'),
  wrappers(
    'sizes',
    matchingHeader,
    `version numSizeof archSizeof archDomSizeof contextSizeof geomSizeof graphSizeof mapSizeof meshSizeof
    orderSizeof stratSizeof`,
  ),
];
