import {
  arch,
  coarseningFlags,
  context,
  double,
  graph,
  input,
  num,
  object,
  ordering,
  outputNum,
  type Role,
  type RoutineTable,
  reading,
  strategy,
  strategyFlags,
  text,
  viewOf,
  viewOfArcs,
  writing,
} from './roles.ts';

const dgraph = object('Dgraph');
const mapping = object('Dmapping');
const dordering = object('Dordering');
const request = object('DgraphHaloReq');
const datatype: Role = { kind: 'mpi', type: 'MPI_Datatype' };

/** How long a rank's array is depends on the distribution, which the case knows. */
const array: Role = { kind: 'output', cell: 'num', length: { measure: 'given' } };

const status = { returns: 'status', layer: 'parallel' } as const;
const nothing = { returns: 'void', layer: 'parallel' } as const;
const saving = { ...status, parameters: { dgraph, dordering, file: writing } } as const;
const size = { returns: 'int', layer: 'parallel', parameters: {} } as const;

/** PT-Scotch's routines. Counts and arrays are those of the rank that calls. */
export const parallelRoutines = {
  dgraphSizeof: size,
  dmapSizeof: size,
  dorderSizeof: size,
  dgraphHaloReqSizeof: size,
  contextBindDgraph: { ...status, parameters: { context, dgraph, container: dgraph } },

  dgraphInit: {
    ...status,
    parameters: { dgraph, communicator: { kind: 'mpi', type: 'MPI_Comm' } },
    freedBy: 'dgraphExit',
  },
  dgraphExit: { ...nothing, parameters: { dgraph } },
  dgraphFree: { ...nothing, parameters: { dgraph } },
  dgraphBuildGrid3D: { ...status, parameters: { dgraph, base: num, x: num, y: num, z: num, stride: num, flags: num } },
  dgraphBuild: {
    ...status,
    parameters: {
      dgraph,
      base: num,
      vertexCount: num,
      vertexMax: num,
      starts: input,
      ends: input,
      vertexLoads: input,
      labels: input,
      arcCount: num,
      arcRoom: num,
      arcs: input,
      ghostArcs: input,
      arcLoads: input,
    },
  },
  dgraphCheck: { ...status, parameters: { dgraph } },
  dgraphSize: {
    ...nothing,
    parameters: { dgraph, allVertices: outputNum, vertexCount: outputNum, allArcs: outputNum, arcCount: outputNum },
  },
  dgraphData: {
    ...nothing,
    parameters: {
      dgraph,
      base: outputNum,
      allVertices: outputNum,
      vertexCount: outputNum,
      vertexMax: outputNum,
      withGhosts: outputNum,
      starts: viewOf('vertexCount'),
      ends: viewOf('vertexCount'),
      vertexLoads: viewOf('vertexCount'),
      labels: viewOf('vertexCount'),
      allArcs: outputNum,
      arcCount: outputNum,
      arcRoom: outputNum,
      arcs: viewOfArcs('base'),
      ghostArcs: viewOfArcs('base'),
      arcLoads: viewOfArcs('base'),
      communicator: { kind: 'mpi', type: 'MPI_Comm*' },
    },
  },
  dgraphLoad: { ...status, parameters: { dgraph, file: reading, base: num, flags: num } },
  dgraphSave: { ...status, parameters: { dgraph, file: writing } },
  dgraphScatter: { ...status, parameters: { dgraph, graph } },
  dgraphGather: { ...status, parameters: { dgraph, graph } },

  dgraphGhst: { ...status, parameters: { dgraph } },
  dgraphHalo: { ...status, parameters: { dgraph, values: array, datatype } },
  dgraphHaloAsync: { ...status, parameters: { dgraph, values: array, datatype, request } },
  dgraphHaloWait: { ...status, parameters: { request } },

  dgraphCoarsen: {
    ...status,
    parameters: { dgraph, minimum: num, ratio: double, flags: coarseningFlags, coarse: dgraph, multinodes: array },
  },
  dgraphCoarsenVertLocMax: { returns: 'num', layer: 'parallel', parameters: { dgraph, flags: coarseningFlags } },
  dgraphRedist: {
    ...status,
    parameters: { dgraph, parts: input, permutation: input, spareVertices: num, spareArcs: num, moved: dgraph },
  },
  dgraphInducePart: { ...status, parameters: { dgraph, parts: input, part: num, count: num, induced: dgraph } },
  dgraphBand: { ...status, parameters: { dgraph, seedCount: num, seeds: array, distance: num, band: dgraph } },
  dgraphGrow: { ...status, parameters: { dgraph, seedCount: num, seeds: array, distance: num, colors: array } },

  dgraphPart: { ...status, parameters: { dgraph, partCount: num, strategy, parts: array } },
  dgraphMap: { ...status, parameters: { dgraph, arch, strategy, parts: array } },
  dgraphMapInit: { ...status, parameters: { dgraph, mapping, arch, parts: array }, freedBy: 'dgraphMapExit' },
  dgraphMapCompute: { ...status, parameters: { dgraph, mapping, strategy } },
  dgraphMapSave: { ...status, parameters: { dgraph, mapping, file: writing } },
  dgraphMapView: { ...status, parameters: { dgraph, mapping, file: writing } },
  dgraphMapExit: { ...nothing, parameters: { dgraph, mapping } },

  dgraphOrderInit: { ...status, parameters: { dgraph, dordering }, freedBy: 'dgraphOrderExit' },
  dgraphOrderExit: { ...nothing, parameters: { dgraph, dordering } },
  dgraphOrderCompute: { ...status, parameters: { dgraph, dordering, strategy } },
  dgraphOrderSave: saving,
  dgraphOrderSaveBlock: saving,
  dgraphOrderSaveMap: saving,
  dgraphOrderSaveTree: saving,
  dgraphOrderPerm: { ...status, parameters: { dgraph, dordering, ranks: array } },
  dgraphOrderCblkDist: { returns: 'num', layer: 'parallel', parameters: { dgraph, dordering } },
  dgraphOrderTreeDist: { ...status, parameters: { dgraph, dordering, parents: array, sizes: array } },
  dgraphCorderInit: {
    ...status,
    parameters: {
      dgraph,
      ordering,
      permutation: array,
      inverse: array,
      blockCount: outputNum,
      ranges: array,
      tree: array,
    },
    freedBy: 'dgraphCorderExit',
  },
  dgraphCorderExit: { ...nothing, parameters: { dgraph, ordering } },
  dgraphOrderGather: { ...status, parameters: { dgraph, dordering, ordering } },

  stratDgraphMap: { ...status, parameters: { strategy, source: text } },
  stratDgraphOrder: { ...status, parameters: { strategy, source: text } },
  stratDgraphMapBuild: {
    ...status,
    parameters: { strategy, flags: strategyFlags, ranks: num, partCount: num, imbalance: double },
  },
  stratDgraphOrderBuild: {
    ...status,
    parameters: { strategy, flags: strategyFlags, ranks: num, levels: num, imbalance: double },
  },
} as const satisfies RoutineTable;
