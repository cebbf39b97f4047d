import { setTimeout as sleep } from 'node:timers/promises';
import { type Behaviour, SETTINGS, type Setting } from '../../model/behaviour.ts';
import type { Session, Subject } from '../../subjects/common/subject.ts';
import type { RunSettings } from '../settings.ts';
import { repetitions } from './programs.ts';

const TIMES = 6;
const HANG_SECONDS = 30;

/** A build without a fixed seed takes it from the clock, in seconds. */
const NEXT_SECOND_MILLISECONDS = 1100;

/** Measuring takes a second or more, so it goes with the properties that are about threads and repeating. */
const ASKING = { sequential: /^context\/threads$/, ranks: /^distributed\/(repeatable|threaded-|partition$)/ };

/** How each library behaves with threads. What a crash or an error hides is left out. */
export async function behavioursIn(
  subjects: readonly Subject[],
  { properties, shard, signal, graphs }: RunSettings,
): Promise<Behaviour[]> {
  if (signal?.aborted || graphs || (shard?.index ?? 1) > 1) return [];
  const isAsked = ({ binding, threadNeeds }: Subject) =>
    !binding && properties.some(({ id }) => ASKING[threadNeeds ? 'ranks' : 'sequential'].test(id));
  const behaviours: Behaviour[] = [];
  for (const subject of subjects.filter(isAsked)) behaviours.push(...(await behavioursOf(subject)));
  return behaviours;
}

function behavioursOf(subject: Subject): Promise<Behaviour[]> {
  return Promise.all(
    subject.targets.map(async ({ id }, at) => ({
      target: id,
      threadLevel: await subject.threadNeeds?.(),
      repeats: await repeatsOf(subject, at),
    })),
  );
}

async function repeatsOf(subject: Subject, target: number): Promise<Behaviour['repeats']> {
  const hasRanks = subject.threadNeeds !== undefined;
  const sessions = [subject.open(), subject.open()] as const;
  const results = async (session: Session, times: number, setting?: Setting) => {
    const seen = await session.execute(repetitions(times, hasRanks, setting), target, HANG_SECONDS);
    if (seen.kind !== 'returned' || seen.failed) return undefined;
    const joined = (name: string) =>
      Object.entries(seen.values)
        .filter(([output]) => output.endsWith(name))
        .map(([, value]) => value)
        .join();
    return {
      drawn: joined('drawn'),
      parts: [...new Set(Array.from({ length: times }, (_, at) => joined(`parts${at}`)))],
    };
  };
  try {
    const first = await results(sessions[0], TIMES);
    if (!first) return undefined;
    const later = sleep(NEXT_SECOND_MILLISECONDS);
    const settings: Setting[] = [];
    if (first.parts.length > 1)
      for (const setting of Object.keys(SETTINGS) as Setting[])
        if ((await results(sessions[0], TIMES, setting))?.parts.length === 1) settings.push(setting);
    await later;
    const second = await results(sessions[1], 1);
    if (!second) return undefined;
    const inProcess = first.parts.length === 1;
    const acrossProcesses = inProcess && first.parts[0] === second.parts[0];
    return { inProcess, acrossProcesses, needsSeed: first.drawn !== second.drawn, settings };
  } finally {
    for (const session of sessions) session.close();
  }
}
