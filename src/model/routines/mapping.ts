import {
  arch,
  double,
  graph,
  input,
  mapping,
  num,
  perVertex,
  type RoutineTable,
  reading,
  strategy,
  writing,
} from './roles.ts';

const parts = perVertex();
const migration = { migrationRatio: double, migrationCosts: input };
const partition = { graph, partCount: num, strategy, parts };
const repartition = { graph, partCount: num, oldParts: input, ...migration, strategy, parts };
const remap = { graph, arch, oldParts: input, ...migration, strategy, parts };
const remapCompute = { graph, mapping, oldMapping: mapping, ...migration, strategy };
const remapView = { graph, mapping, oldMapping: mapping, ...migration, file: writing };

export const mappingRoutines = {
  graphPart: { returns: 'status', parameters: partition },
  graphPartFixed: { returns: 'status', parameters: partition },
  graphPartOvl: { returns: 'status', parameters: partition },
  graphPartOvlView: { returns: 'status', parameters: { graph, partCount: num, parts: input, file: writing } },
  graphRepart: { returns: 'status', parameters: repartition },
  graphRepartFixed: { returns: 'status', parameters: repartition },

  graphMap: { returns: 'status', parameters: { graph, arch, strategy, parts } },
  graphMapFixed: { returns: 'status', parameters: { graph, arch, strategy, parts } },
  graphRemap: { returns: 'status', parameters: remap },
  graphRemapFixed: { returns: 'status', parameters: remap },

  mapAlloc: { returns: { allocates: 'Mapping' }, parameters: {} },
  mapSizeof: { returns: 'int', parameters: {} },
  graphMapInit: { returns: 'status', parameters: { graph, mapping, arch, parts }, freedBy: 'graphMapExit' },
  graphMapExit: { returns: 'void', parameters: { graph, mapping } },
  graphMapCompute: { returns: 'status', parameters: { graph, mapping, strategy } },
  graphMapFixedCompute: { returns: 'status', parameters: { graph, mapping, strategy } },
  graphRemapCompute: { returns: 'status', parameters: remapCompute },
  graphRemapFixedCompute: { returns: 'status', parameters: remapCompute },

  graphMapLoad: { returns: 'status', parameters: { graph, mapping, file: reading } },
  graphMapSave: { returns: 'status', parameters: { graph, mapping, file: writing } },
  graphMapView: { returns: 'status', parameters: { graph, mapping, file: writing } },
  graphRemapView: { returns: 'status', parameters: remapView },
  graphRemapViewRaw: { returns: 'status', parameters: remapView },
  graphTabLoad: { returns: 'status', parameters: { graph, parts, file: reading } },
  graphTabSave: { returns: 'status', parameters: { graph, parts: input, file: writing } },
} as const satisfies RoutineTable;
