import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Died, Observation } from '../../model/observation.ts';
import { routineNames } from '../../model/routines/index.ts';
import { killedFromOutside, limitBehind } from '../../support/killed.ts';
import { type MachineError, shortageNamedIn } from '../../support/machine-error.ts';
import { HANG_SIGNAL, readStack, STACK_SECONDS } from '../common/stack/printed.ts';
import { deathBy, readSanitizerReport } from '../common/stack/sanitizer-report.ts';
import { threadRefusedIn } from '../common/threads.ts';
import { JobClock } from './job-clock.ts';
import { joined } from './joined.ts';
import type { Launcher, Rank } from './launch.ts';
import type { RankCase } from './protocol.ts';

const POLL_SECONDS = 0.05;
/** Ranks that share processors wait for each other in every exchange. */
const LEAST_HANG_SECONDS = 0.4;
const EXIT_WAIT_MILLISECONDS = 3000;

interface Progress {
  routine?: number;
  /** The job-wide sequence number of this rank's latest message. */
  heartbeat: number;
  observation?: Observation;
  /** What it printed as it died. */
  readonly printed: string[];
}

/** Runs one case on the ranks of a job. The job is ended if any rank crashes, hangs or has a failed call. */
export async function runOn(
  launch: Launcher,
  asked: RankCase,
  hangSeconds: number,
): Promise<{ observation: Observation; ended: boolean }> {
  launch.output = '';
  const progress: Progress[] = launch.ranks.map(() => ({ heartbeat: 0, printed: [] }));
  // Ranks may print after another has died, so this outlasts the watch.
  const collectors = launch.ranks.map(({ lines }, rank) => {
    const collect = (line: string) => line.startsWith('{') || progress[rank]!.printed.push(line);
    lines.on('line', collect);
    return () => lines.off('line', collect);
  });
  const stop = await watch(launch, asked, progress, Math.max(hangSeconds, LEAST_HANG_SECONDS));
  const seen = progress.map(({ observation }) => observation);
  const unsupported = seen.find((observation) => observation?.kind === 'unsupported');
  const returned = joined(seen);
  // An exception that a binding raises on every rank leaves none of them waiting.
  const raisedByAll = seen.every((one) => one?.kind === 'returned' && one.failed?.raised !== undefined);
  const ended = stop !== undefined || (returned.failed !== undefined && !raisedByAll);
  const status =
    stop?.kind === 'crashed'
      ? await Promise.race([launch.exited, sleep(EXIT_WAIT_MILLISECONDS, undefined, { ref: false })])
      : undefined;
  const { output } = launch;
  const messages = launch.messages();
  const signal = signalIn(output, status);
  // A rank whose call fails leaves the others waiting. The failure is the cause.
  const death = stop && !(returned.failed && stop.kind === 'hung') && (await deathOf(launch, stop, progress, signal));
  for (const forget of collectors) forget();
  if (ended) launch.end();
  const shortage = ended && machineErrorOf(output, signal);
  if (shortage) throw shortage;
  if (unsupported) return { observation: unsupported, ended };
  const observation = death || returned;
  return { observation: messages.length > 0 ? { messages, ...observation } : observation, ended };
}

function machineErrorOf(output: string, signal: string | undefined): MachineError | undefined {
  // Launchers end the other ranks with these signals. Only Open MPI names the signal of the rank that died first.
  const isFirst = /exited on signal \d+/.test(output) && signal !== 'SIGKILL';
  return (
    limitBehind(signal, 'an MPI rank') ??
    (isFirst ? killedFromOutside(signal, 'an MPI rank') : undefined) ??
    threadRefusedIn([output]) ??
    shortageNamedIn(output, 'an MPI job')
  );
}

type Stop = { readonly kind: 'crashed'; readonly rank: number } | { readonly kind: 'hung'; readonly seconds: number };

function watch(
  { ranks, crew }: Launcher,
  asked: RankCase,
  progress: Progress[],
  seconds: number,
): Promise<Stop | undefined> {
  const pids = ranks.map(({ pid }) => pid);
  const clock = new JobClock(pids, POLL_SECONDS);
  const isDone = (rank: number) => progress[rank]!.observation !== undefined;
  // The ranks that a failed call leaves waiting are not worth the whole timeout.
  const hasFailed = () => progress.some(({ observation }) => observation?.kind === 'returned' && observation.failed);
  let heartbeat = 0;
  return new Promise((resolve, reject) => {
    const settle = (stop?: Stop) => {
      clearInterval(timer);
      for (const forget of listeners) forget();
      resolve(stop);
    };
    const timer = setInterval(
      () =>
        clock.read(heartbeat, isDone) >= (hasFailed() ? LEAST_HANG_SECONDS : seconds) &&
        settle({ kind: 'hung', seconds }),
      1000 * POLL_SECONDS,
    );
    const listeners = ranks.map(({ socket, lines }, rank) => {
      const onClose = () => settle({ kind: 'crashed', rank });
      const { request, read } = crew.begin(asked, rank);
      const onLine = (line: string) => {
        try {
          const event = read(line);
          if (event) Object.assign(progress[rank]!, event, { heartbeat: ++heartbeat });
          if (progress.every((_, other) => isDone(other))) settle();
        } catch (error) {
          reject(error);
          settle();
        }
      };
      lines.on('line', onLine);
      socket.on('close', onClose).write(request);
      return () => [lines.off('line', onLine), socket.off('close', onClose)];
    });
    const dead = ranks.findIndex(({ socket }) => socket.destroyed);
    if (dead >= 0) settle({ kind: 'crashed', rank: dead });
  });
}

/** In a deadlock, the rank that has waited longest is in the call at fault: the others may have gone on to the next. */
async function deathOf(
  launch: Launcher,
  stop: Stop,
  progress: readonly Progress[],
  signal: string | undefined,
): Promise<Died> {
  const waiting = [...progress.keys()].filter((rank) => !progress[rank]!.observation);
  const rank =
    stop.kind === 'crashed'
      ? rankAtFault(stop.rank, progress)
      : waiting.reduce((first, other) => (progress[other]!.heartbeat < progress[first]!.heartbeat ? other : first));
  const routine = routineNames[progress[rank]!.routine ?? -1];
  const place = { rank, ...(routine && { routine }) };
  const report = await readSanitizerReport(progress[rank]!.printed, launch.libraries);
  if (report) return { kind: 'crashed', ...place, ...deathBy(report), messages: [...report.lines] };
  if (stop.kind === 'hung') await askForStack(launch.ranks[rank]!);
  const stack = await readStack(progress[rank]!.printed, launch.libraries);
  return { ...stop, ...place, ...(stop.kind === 'crashed' && { signal }), ...stack };
}

/** A launcher kills the other ranks after a crash, and one of those may be seen to end first. It prints nothing. */
function rankAtFault(firstSeen: number, progress: readonly Progress[]): number {
  return [firstSeen, ...progress.keys()].find((rank) => progress[rank]!.printed.length > 0) ?? firstSeen;
}

/** A rank on another machine cannot be sent a signal. */
async function askForStack({ pid, socket }: Rank): Promise<void> {
  if (pid === 0 || socket.destroyed) return;
  try {
    process.kill(pid, HANG_SIGNAL);
    await once(socket, 'close', { signal: AbortSignal.timeout(1000 * STACK_SECONDS) });
  } catch {
    // It has ended already, or does not answer. The hang is reported without a stack.
  }
}

/** The signal that killed a rank. Only the launcher knows it, and each launcher reports it differently. */
function signalIn(output: string, status: number | undefined): string | undefined {
  const number = Number(/\bsignal:? (\d+)/i.exec(output)?.[1] ?? (status ?? 0) - 128);
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}
