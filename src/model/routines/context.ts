import {
  context,
  graph,
  int,
  mesh,
  num,
  option,
  outputInt,
  outputNum,
  type RoutineTable,
  reading,
  text,
  writing,
} from './roles.ts';

/** Seeding does not reset the process number, so a case that may have changed it sets it back to 0. */
const restoresProcess = { freedBy: 'randomProc', cleanUpArguments: { process: 0 } } as const;

export const contextRoutines = {
  version: { returns: 'void', parameters: { version: outputInt, release: outputInt, patch: outputInt } },
  numSizeof: { returns: 'int', parameters: {} },
  memFree: { returns: 'void', parameters: { memory: { kind: 'allocation' } } },
  memCur: { returns: 'index', parameters: {} },
  memMax: { returns: 'index', parameters: {} },

  randomSeed: { returns: 'void', parameters: { seed: num } },
  randomReset: { returns: 'void', parameters: {} },
  randomVal: { returns: 'num', parameters: { limit: num } },
  randomProc: { returns: 'void', parameters: { process: int }, ...restoresProcess },
  randomLoad: { returns: 'status', parameters: { file: reading }, ...restoresProcess },
  randomSave: { returns: 'status', parameters: { file: writing } },

  contextAlloc: { returns: { allocates: 'Context' }, parameters: {} },
  contextSizeof: { returns: 'int', parameters: {} },
  contextInit: { returns: 'status', parameters: { context }, freedBy: 'contextExit' },
  contextExit: { returns: 'void', parameters: { context } },
  contextOptionGetNum: { returns: 'status', parameters: { context, option, value: outputNum } },
  contextOptionSetNum: { returns: 'status', parameters: { context, option, value: num } },
  contextOptionParse: { returns: 'status', parameters: { context, source: text } },
  contextRandomClone: { returns: 'status', parameters: { context } },
  contextRandomReset: { returns: 'void', parameters: { context } },
  contextRandomSeed: { returns: 'void', parameters: { context, seed: num } },
  contextThreadImport1: { returns: 'status', parameters: { context, threads: int } },
  contextThreadImport2: { returns: 'status', parameters: { context, rank: int } },
  contextThreadSpawn: {
    returns: 'status',
    parameters: { context, threads: int, cores: { kind: 'input', cell: 'int' } },
  },
  contextBindGraph: { returns: 'status', parameters: { context, graph, container: graph } },
  contextBindMesh: { returns: 'status', parameters: { context, mesh, container: mesh } },

  /** The C library's: the cores on which a thread may run, as a mask. The thread 0 is the caller. */
  sched_getaffinity: {
    returns: 'status',
    parameters: { thread: int, bytes: num, cores: { kind: 'output', cell: 'int', length: { measure: 'given' } } },
  },
} as const satisfies RoutineTable;
