import { type Call, call, flagBits, layOut, type RoutineName, type StrategyFlag } from '../../src/property/index.ts';
import type { Job } from '../tasks/task.ts';
import { STRATEGY_TEXTS } from '../tasks/texts.ts';

/** The routines that allocate, initialise and exit an object, and the name of its parameter in them. */
export interface Lifecycle {
  readonly parameter: string;
  readonly alloc: RoutineName;
  readonly init: RoutineName;
  readonly exit: RoutineName;
}

const strategy: Lifecycle = { parameter: 'strategy', alloc: 'stratAlloc', init: 'stratInit', exit: 'stratExit' };
const graph: Lifecycle = { parameter: 'graph', alloc: 'graphAlloc', init: 'graphInit', exit: 'graphExit' };
const context: Lifecycle = { parameter: 'context', alloc: 'contextAlloc', init: 'contextInit', exit: 'contextExit' };

/** The objects that last beyond a step. Strategies and the target have the names under which tasks borrow them. */
export const LIFECYCLES = {
  second: graph,
  container: graph,
  context,
  mappingStrategy: strategy,
  orderingStrategy: strategy,
  overlapStrategy: strategy,
  target: { parameter: 'arch', alloc: 'archAlloc', init: 'archInit', exit: 'archExit' },
} satisfies Record<string, Lifecycle>;

export type Kind = keyof typeof LIFECYCLES;

/** What a step does to one object, which is initialised first if need be. */
export interface Change {
  readonly kind: Kind;
  /** Afterwards the object is ready for use, unless this says otherwise. */
  readonly leaves?: 'empty' | 'exited';
  /** An architecture cannot be filled twice. */
  readonly fresh?: true;
  calls(object: string, job: Job): Call[];
}

const MAPPING_FLAGS: StrategyFlag[][] = [[], ['QUALITY'], ['BALANCE'], ['SAFETY'], ['RECURSIVE']];
const ORDERING_FLAGS: StrategyFlag[][] = [[], ['LEVELMIN'], ['LEVELMIN', 'LEAFSIMPLE'], ['LEVELMAX', 'SEPASIMPLE']];

const pick = <T>(choices: readonly T[], { amount }: Pick<Job, 'amount'>) => choices[amount % choices.length]!;
export const mappingFlags = (job: Pick<Job, 'amount'>) => pick(MAPPING_FLAGS, job);
const ends = (kind: Kind): Change => ({ kind, leaves: 'exited', calls: () => [] });

const parses = (kind: Kind, routine: keyof typeof STRATEGY_TEXTS): Change => ({
  kind,
  calls: (strategy, job) => [call(routine, { strategy, source: pick<string>(STRATEGY_TEXTS[routine], job) })],
});

const builds = (kind: Kind, routine: 'stratGraphMapBuild' | 'stratGraphPartOvlBuild'): Change => ({
  kind,
  calls: (strategy, job) => [
    call(routine, { strategy, flags: flagBits(mappingFlags(job)), partCount: job.amount + 1, imbalance: 0.05 }),
  ],
});

const target = (fill: (arch: string, size: number) => Call): Change => ({
  kind: 'target',
  fresh: true,
  calls: (arch, { amount }) => [fill(arch, 2 + (amount % 4))],
});

/** By routine. */
export const changes: Readonly<Record<string, Change>> = {
  graphBuild: { kind: 'second', calls: rebuild },
  graphLoad: {
    kind: 'second',
    calls: (graph, job) => [
      ...rebuild(graph, job),
      call('graphSave', { graph, file: 'saved' }),
      call('graphFree', { graph }),
      call('graphLoad', { graph, file: 'saved', base: -1, flags: 0 }),
    ],
  },
  graphFree: { kind: 'second', leaves: 'empty', calls: (graph) => [call('graphFree', { graph })] },
  graphExit: ends('second'),

  stratGraphMapBuild: builds('mappingStrategy', 'stratGraphMapBuild'),
  stratGraphPartOvlBuild: builds('overlapStrategy', 'stratGraphPartOvlBuild'),
  stratGraphOrderBuild: {
    kind: 'orderingStrategy',
    calls: (strategy, job) => [
      call('stratGraphOrderBuild', { strategy, flags: flagBits(pick(ORDERING_FLAGS, job)), levels: 2, imbalance: 0.2 }),
    ],
  },
  stratGraphMap: parses('mappingStrategy', 'stratGraphMap'),
  stratGraphOrder: parses('orderingStrategy', 'stratGraphOrder'),
  stratGraphPartOvl: parses('overlapStrategy', 'stratGraphPartOvl'),
  stratFree: { kind: 'mappingStrategy', leaves: 'empty', calls: (strategy) => [call('stratFree', { strategy })] },
  stratExit: ends('orderingStrategy'),

  archCmpltw: target((arch, size) => call('archCmpltw', { arch, size, weights: [1, 2, 3, 2, 1].slice(0, size) })),
  archHcub: target((arch, size) => call('archHcub', { arch, dimensions: size - 1 })),
  archMesh2: target((arch, x) => call('archMesh2', { arch, x, y: 2 })),
  archTorus3: target((arch, x) => call('archTorus3', { arch, x, y: 2, z: 1 })),
  archTleaf: target((arch, size) => call('archTleaf', { arch, levels: 2, sizes: [2, size], linkCosts: [5, 1] })),
  archExit: ends('target'),

  contextRandomClone: { kind: 'context', calls: (context) => [call('contextRandomClone', { context })] },
  contextRandomSeed: {
    kind: 'context',
    calls: (context, { amount }) => [
      call('contextRandomClone', { context }),
      call('contextRandomSeed', { context, seed: 1000 * amount }),
      call('contextRandomReset', { context }),
    ],
  },
  contextExit: ends('context'),
};

function rebuild(graph: string, job: Job): Call[] {
  return [call('graphFree', { graph }), call('graphBuild', { ...layOut(job.graph), graph })];
}
