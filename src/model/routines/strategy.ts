import { double, num, type RoutineTable, strategy, strategyFlags, text, writing } from './roles.ts';

const parse = { returns: 'status', parameters: { strategy, source: text } } as const;

export const strategyRoutines = {
  stratAlloc: { returns: { allocates: 'Strat' }, parameters: {} },
  stratSizeof: { returns: 'int', parameters: {} },
  stratInit: { returns: 'status', parameters: { strategy }, freedBy: 'stratExit' },
  stratExit: { returns: 'void', parameters: { strategy } },
  stratFree: { returns: 'void', parameters: { strategy } },
  stratSave: { returns: 'status', parameters: { strategy, file: writing } },
  stratGraphBipart: parse,
  stratGraphMap: parse,
  stratGraphPartOvl: parse,
  stratGraphOrder: parse,
  stratMeshOrder: parse,
  stratGraphMapBuild: {
    returns: 'status',
    parameters: { strategy, flags: strategyFlags, partCount: num, imbalance: double },
  },
  stratGraphClusterBuild: {
    returns: 'status',
    parameters: { strategy, flags: strategyFlags, maxLoad: num, minDensity: double, imbalance: double },
  },
  stratGraphPartOvlBuild: {
    returns: 'status',
    parameters: { strategy, flags: strategyFlags, partCount: num, imbalance: double },
  },
  stratGraphOrderBuild: {
    returns: 'status',
    parameters: { strategy, flags: strategyFlags, levels: num, imbalance: double },
  },
  stratMeshOrderBuild: { returns: 'status', parameters: { strategy, flags: strategyFlags, imbalance: double } },
} as const satisfies RoutineTable;
