import * as v from 'valibot';
import type { ThreadLevel } from './program.ts';

/** What may make results repeat. */
export const SETTINGS = {
  'deterministic-variable': 'SCOTCH_DETERMINISTIC=1',
  'deterministic-option': "a context's SCOTCH_OPTIONNUMDETERMINISTIC",
  'one-thread': 'SCOTCH_PTHREAD_NUMBER=1',
} as const;

export type Setting = keyof typeof SETTINGS;

const level = v.picklist(['single', 'funneled', 'multiple']);

export const behaviourSchema = v.looseObject({
  target: v.string(),
  /** The lowest level at which MPI may be started. Only for PT-Scotch. */
  threadLevel: v.optional(v.object({ withThreads: level, withOneThread: level })),
  /** With two threads, and `SCOTCH_randomReset` before each call. */
  repeats: v.optional(
    v.object({
      inProcess: v.boolean(),
      acrossProcesses: v.boolean(),
      /** Each process starts from another seed, until `SCOTCH_randomSeed` is called. */
      needsSeed: v.boolean(),
      /** Where results vary, each of these was seen to make them repeat. */
      settings: v.array(v.picklist(Object.keys(SETTINGS) as Setting[])),
    }),
  ),
});

/** Facts that were measured of a build. They are no findings, since no promise is at stake. */
export type Behaviour = v.InferOutput<typeof behaviourSchema>;

export type ThreadNeeds = NonNullable<Behaviour['threadLevel']>;

export function levelName(level: ThreadLevel): string {
  return `MPI_THREAD_${level.toUpperCase()}`;
}
