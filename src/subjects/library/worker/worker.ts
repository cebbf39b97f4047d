import { deathText } from '../../../model/death.ts';
import type { Died } from '../../../model/observation.ts';
import { routineNames } from '../../../model/routines/index.ts';
import { MachineError, MORE_MEMORY } from '../../../support/machine-error.ts';
import { StallClock } from '../../common/stall-clock.ts';
import { threadRefusedIn } from '../../common/threads.ts';
import { machineBehind, startFailure } from './death.ts';
import { type Exchanges, type News, NOTE, type Reply } from './protocol.ts';
import { readSanitizerReport } from './sanitizer-report.ts';
import type { Gone, WorkerProcess } from './worker-process.ts';

export type Outcome<Answer> = { readonly kind: 'answered'; readonly answer: Answer } | Died;

/** What ended a wait, if it was not the news that was waited for. */
type Stop = { readonly kind: 'crashed'; readonly gone: Gone } | { readonly kind: 'hung'; readonly seconds: number };

const POLL_SECONDS = 0.015;
/** The kernel counts processor time in hundredths of a second. */
const LEAST_HANG_SECONDS = 0.05;
/** Our own code may take its time between calls, as when it draws a huge graph. */
const OWN_CODE_SECONDS = 30;
/** To start Node, or to load a library. Either takes a fraction of a second. */
const START_SECONDS = 10;
const MESSAGE_BYTES = 8192;
const MESSAGE_LINES = 20;
/** Last words come after all that the earlier cases of a batch have printed. */
const LAST_WORDS_BYTES = 1024 ** 2;

/**
 * The supervisor's hold on one process or on its forked copy. It turns a death or a silence into an outcome, or into
 * a `MachineError` where the library cannot be the cause.
 */
export class Worker {
  readonly process: WorkerProcess;
  readonly pid: number;
  /** Until a routine has been called, nothing that goes wrong is the fault of one. */
  #hasCalled = false;

  constructor(process: WorkerProcess, pid: number) {
    this.process = process;
    this.pid = pid;
  }

  /** Waits until the process says that Node has started, or that a copy has. */
  async started(kind: 'ready' | 'born'): Promise<void> {
    if (kind === 'ready' && this.process.isReady) return;
    const stop = await this.#waitFor(kind, () => START_SECONDS);
    if (stop) throw this.#machineBehind(stop) ?? startFailure(deathText(diedOf(stop)), this.#printed(MESSAGE_BYTES));
  }

  /** A single call that takes longer than `seconds` is a hang. After a death, the worker can only be discarded. */
  async ask<Kind extends keyof Exchanges>(
    kind: Kind,
    request: Exchanges[Kind]['request'],
    seconds: number,
  ): Promise<Outcome<Exchanges[Kind]['answer']>> {
    const { process } = this;
    this.#throwIfClosed();
    process.output.empty();
    process.clearNote();
    process.mailbox.put({ kind, ...request });
    process.order(this.pid);
    const hangSeconds = Math.max(seconds, LEAST_HANG_SECONDS);
    const ownSeconds = kind === 'load' ? START_SECONDS : hangSeconds + OWN_CODE_SECONDS;
    const stop = await this.#waitFor('replied', (isInCall) => (isInCall ? hangSeconds : ownSeconds));
    this.#hasCalled ||= kind === 'load' || this.note()[NOTE.beat] !== 0;
    if (stop) return this.#deathOf(stop);
    const reply = process.mailbox.take() as Reply;
    if (reply.kind === 'error') throw reply.error;
    return { kind: 'answered', answer: reply.answer as Exchanges[Kind]['answer'] };
  }

  note(): Int32Array {
    return new Int32Array(this.process.note.read(4 * NOTE.cells).buffer);
  }

  /** What was printed since the last request began. */
  messages(): string[] {
    return [...(this.#sanitizerReport()?.lines ?? this.#printed(MESSAGE_BYTES).slice(0, MESSAGE_LINES))];
  }

  /** To be called after a failure that a refused allocation or thread could have caused. */
  throwIfStarved(): void {
    this.#throwIfThreadRefused();
    const left = this.note()[NOTE.scarceMemory];
    if (!left) return;
    throw new MachineError(
      `A case failed while the limits left it only ${left} MiB of memory, so the failure says nothing of Scotch.`,
      MORE_MEMORY,
    );
  }

  #deathOf(stop: Stop): Died {
    const machine = this.#machineBehind(stop);
    if (machine) throw machine;
    if (stop.kind === 'crashed') this.throwIfStarved();
    else this.#throwIfThreadRefused();
    if (!this.#hasCalled) throw startFailure(deathText(diedOf(stop)), this.#printed(MESSAGE_BYTES));
    const routine = routineNames[this.note()[NOTE.routine]! - 1];
    const report = this.#sanitizerReport();
    const died: Died = report ? { kind: 'crashed', sanitizer: report.kind, frames: report.frames } : diedOf(stop);
    return routine ? { ...died, routine } : died;
  }

  #throwIfThreadRefused(): void {
    const refused = threadRefusedIn(this.#printed(LAST_WORDS_BYTES));
    if (refused) throw refused;
  }

  #machineBehind(stop: Stop): MachineError | undefined {
    return stop.kind === 'crashed' ? machineBehind(stop.gone, this.#printed(LAST_WORDS_BYTES)) : undefined;
  }

  #printed(bytes: number): string[] {
    const lines = this.process.output.read(bytes).toString().split('\n');
    return lines.filter((line) => line.trim() !== '');
  }

  #sanitizerReport() {
    return this.process.isSanitized ? readSanitizerReport(this.#printed(LAST_WORDS_BYTES)) : undefined;
  }

  async #waitFor(wanted: News['kind'], patience: (isInCall: boolean) => number): Promise<Stop | undefined> {
    const { process, pid } = this;
    const gone = process.gone ?? (pid === process.pid || pid === process.forked ? undefined : process.lastEnd);
    const stop = gone ? ({ kind: 'crashed', gone } as const) : await this.#watch(wanted, patience);
    this.#throwIfClosed();
    if (process.starved) throw new MachineError(process.starved.problem, process.starved.fix);
    return stop;
  }

  #watch(wanted: News['kind'], patience: (isInCall: boolean) => number): Promise<Stop | undefined> {
    const { process, pid } = this;
    const clock = new StallClock(pid, POLL_SECONDS);
    return new Promise((resolve) => {
      const settle = (stop?: Stop) => {
        clearInterval(watch);
        process.off('news', onNews).off('gone', onGone);
        resolve(stop);
      };
      const onGone = (gone: Gone) => settle({ kind: 'crashed', gone });
      const onNews = (news: News) => {
        if (news.kind === 'ended') onGone(news.end);
        else if (news.kind === wanted || news.kind === 'starved') settle();
      };
      const watch = setInterval(() => {
        if (process.isClosed) return;
        const note = this.note();
        const seconds = patience(note[NOTE.routine] !== 0);
        if (clock.read(note[NOTE.beat]!) < seconds) return;
        process.kill(pid);
        settle({ kind: 'hung', seconds });
      }, 1000 * POLL_SECONDS);
      process.on('news', onNews).on('gone', onGone);
    });
  }

  #throwIfClosed(): void {
    if (this.process.isClosed) throw new DOMException('The worker was closed.', 'AbortError');
  }
}

function diedOf(stop: Stop): Died {
  if (stop.kind === 'hung') return stop;
  const { kind, gone } = stop;
  if ('error' in gone) return { kind, thrown: gone.error.message };
  return 'signal' in gone ? { kind, signal: gone.signal } : { kind, exitStatus: gone.status };
}
