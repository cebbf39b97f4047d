import { double, graph, input, num, outputNum, perVertex, type Routine, strategy } from './roles.ts';

/** Every routine that a case can call, by its name without `SCOTCH_`. A new routine is one entry. */
export const routines = {
  randomSeed: { returns: 'void', parameters: { seed: num } },
  randomReset: { returns: 'void', parameters: {} },

  graphInit: { returns: 'status', parameters: { graph }, releasedBy: 'graphExit' },
  graphExit: { returns: 'void', parameters: { graph } },
  graphBuild: {
    returns: 'status',
    parameters: {
      graph,
      base: num,
      vertexCount: num,
      starts: input,
      ends: input,
      vertexLoads: input,
      labels: input,
      arcCount: num,
      arcs: input,
      arcLoads: input,
    },
  },
  graphCheck: { returns: 'status', parameters: { graph } },
  graphSize: { returns: 'void', parameters: { graph, vertexCount: outputNum, arcCount: outputNum } },
  graphColor: { returns: 'status', parameters: { graph, colors: perVertex(), colorCount: outputNum, flags: num } },
  graphPart: { returns: 'status', parameters: { graph, partCount: num, strategy, parts: perVertex() } },
  graphOrder: {
    returns: 'status',
    parameters: {
      graph,
      strategy,
      permutation: perVertex(),
      inverse: perVertex(),
      blockCount: outputNum,
      ranges: perVertex(1),
      tree: perVertex(),
    },
  },

  stratInit: { returns: 'status', parameters: { strategy }, releasedBy: 'stratExit' },
  stratExit: { returns: 'void', parameters: { strategy } },
  stratGraphMapBuild: { returns: 'status', parameters: { strategy, flags: num, partCount: num, imbalance: double } },
  stratGraphOrderBuild: { returns: 'status', parameters: { strategy, flags: num, levels: num, imbalance: double } },
} as const satisfies Record<string, Routine>;

export type RoutineName = keyof typeof routines;

export const routineNames = Object.keys(routines) as RoutineName[];

/** The name in `scotch.h`, without a build's suffix. */
export function cName(routine: RoutineName): string {
  return `SCOTCH_${routine}`;
}
