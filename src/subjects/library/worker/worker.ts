import { deathText } from '../../../model/death.ts';
import type { Died } from '../../../model/observation.ts';
import { routineNames } from '../../../model/routines/index.ts';
import { MachineError, MORE_MEMORY } from '../../../support/machine-error.ts';
import { CASE_MARK, firstErrorOfCase } from '../../common/first-error.ts';
import { HANG_SIGNAL, isStackLine, readStack, STACK_SECONDS } from '../../common/stack/printed.ts';
import { deathBy, readSanitizerReport } from '../../common/stack/sanitizer-report.ts';
import { StallClock } from '../../common/stall-clock.ts';
import { threadRefusedIn } from '../../common/threads.ts';
import { machineErrorOf, startFailure } from './death.ts';
import { keptOf, linesOf, MESSAGE } from './printed.ts';
import { type Exchanges, NOTE, type Reply, type WorkerEvent } from './protocol.ts';
import type { Ending, WorkerProcess } from './worker-process.ts';

export type Outcome<Answer> = { readonly kind: 'answered'; readonly answer: Answer } | Died;

/** What ended a wait, if the expected event did not come. */
type Stop = { readonly kind: 'crashed'; readonly ending: Ending } | { readonly kind: 'hung'; readonly seconds: number };

const POLL_SECONDS = 0.015;
/** The kernel counts processor time in hundredths of a second. */
const LEAST_HANG_SECONDS = 0.05;
/** Our own code may be slow between calls, as when it draws a huge graph. */
const OWN_CODE_SECONDS = 30;
/** The time allowed to start Node, or to load a library. Either takes a fraction of a second. */
const START_SECONDS = 10;
/** How much output is read after a crash. Its message follows all that the batch's earlier cases printed. */
const CRASH_OUTPUT_BYTES = 1024 ** 2;
const STACK_BYTES = 128 * 1024;

/**
 * The supervisor's handle on one process or on its forked copy. It turns a crash or a hang into an outcome, or into
 * a `MachineError` where the library cannot be the cause.
 */
export class Worker {
  readonly process: WorkerProcess;
  readonly pid: number;
  /** Until a routine has been called, a crash or a hang is a failure to start, and no finding. */
  #hasCalled = false;

  constructor(process: WorkerProcess, pid: number) {
    this.process = process;
    this.pid = pid;
  }

  /** Waits until the process says that Node has started, or that a copy has. */
  async started(kind: 'ready' | 'forked'): Promise<void> {
    if (kind === 'ready' && this.process.isReady) return;
    const stop = await this.#waitFor(kind, () => START_SECONDS);
    if (stop) throw this.#machineErrorOf(stop) ?? startFailure(deathText(diedOf(stop)), this.#printed(MESSAGE.bytes));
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
    process.command(this.pid);
    const hangSeconds = Math.max(seconds, LEAST_HANG_SECONDS);
    const ownSeconds = kind === 'load' ? START_SECONDS : hangSeconds + OWN_CODE_SECONDS;
    const stop = await this.#waitFor('replied', (isInCall) => (isInCall ? hangSeconds : ownSeconds));
    this.#hasCalled ||= kind === 'load' || this.note()[NOTE.heartbeat] !== 0;
    if (stop) return this.#deathOf(stop);
    const reply = process.mailbox.take() as Reply;
    if (reply.kind === 'error') throw reply.error;
    return { kind: 'answered', answer: reply.answer as Exchanges[Kind]['answer'] };
  }

  note(): Int32Array {
    return new Int32Array(this.process.note.read(4 * NOTE.cells).buffer);
  }

  /** What was printed since the last request began. */
  async messages(): Promise<string[]> {
    return [...((await this.#sanitizerReport())?.lines ?? keptOf(this.#printed(MESSAGE.bytes)))];
  }

  /** The first error of the latest case, if an allocation was to fail in it. */
  firstError(): Pick<Died, 'firstError'> {
    return firstErrorOfCase(this.#lastPrinted());
  }

  /** To be called after a failure that a refused allocation or thread could have caused. */
  throwIfShortage(): void {
    this.#throwIfThreadRefused();
    const left = this.note()[NOTE.scarceMemory];
    if (!left) return;
    throw new MachineError(
      `A case failed while the limits left it only ${left} MiB of memory, so the failure says nothing of Scotch.`,
      MORE_MEMORY,
    );
  }

  async #deathOf(stop: Stop): Promise<Died> {
    const machine = this.#machineErrorOf(stop);
    if (machine) throw machine;
    if (stop.kind === 'crashed') this.throwIfShortage();
    else this.#throwIfThreadRefused();
    if (!this.#hasCalled) throw startFailure(deathText(diedOf(stop)), this.#printed(MESSAGE.bytes));
    const routine = routineNames[this.note()[NOTE.routine]! - 1];
    const last = this.#lastPrinted();
    const report = await this.#sanitizerReport();
    const died: Died = report
      ? { kind: 'crashed', ...deathBy(report) }
      : { ...diedOf(stop), ...(await readStack(last, this.process.libraries)) };
    return { ...died, ...firstErrorOfCase(last), ...(routine && { routine }) };
  }

  #throwIfThreadRefused(): void {
    const refused = threadRefusedIn(this.#printed(CRASH_OUTPUT_BYTES));
    if (refused) throw refused;
  }

  #machineErrorOf(stop: Stop): MachineError | undefined {
    return stop.kind === 'crashed' ? machineErrorOf(stop.ending, this.#printed(CRASH_OUTPUT_BYTES)) : undefined;
  }

  #printed(bytes: number): string[] {
    return linesOf(this.process.output.read(bytes).toString()).filter(
      (line) => !isStackLine(line) && line !== CASE_MARK,
    );
  }

  #lastPrinted(): string[] {
    return linesOf(this.process.output.readEnd(STACK_BYTES).toString());
  }

  #sanitizerReport() {
    const { isSanitized, libraries } = this.process;
    return isSanitized ? readSanitizerReport(this.#printed(CRASH_OUTPUT_BYTES), libraries) : undefined;
  }

  async #waitFor(wanted: WorkerEvent['kind'], timeoutFor: (isInCall: boolean) => number): Promise<Stop | undefined> {
    const { process, pid } = this;
    const ending = process.ending ?? (pid === process.pid || pid === process.forked ? undefined : process.lastEnd);
    const stop = ending ? ({ kind: 'crashed', ending } as const) : await this.#watch(wanted, timeoutFor);
    this.#throwIfClosed();
    if (process.shortage) throw new MachineError(process.shortage.problem, process.shortage.fix);
    return stop;
  }

  #watch(wanted: WorkerEvent['kind'], timeoutFor: (isInCall: boolean) => number): Promise<Stop | undefined> {
    const { process, pid } = this;
    const clock = new StallClock(pid, POLL_SECONDS);
    let hang: (Stop & { kind: 'hung' }) | undefined;
    let lastChance = 0;
    return new Promise((resolve) => {
      const settle = (stop?: Stop) => {
        clearInterval(watch);
        process.off('event', onEvent).off('close', onEnd);
        resolve(stop);
      };
      const onEnd = (ending: Ending) => settle(hang ?? { kind: 'crashed', ending });
      const onEvent = (event: WorkerEvent) => {
        if (event.kind === 'ended') onEnd(event.end);
        else if (!hang && (event.kind === wanted || event.kind === 'shortage')) settle();
      };
      const watch = setInterval(() => {
        if (process.isClosed) return;
        if (hang) {
          if (performance.now() < lastChance) return;
          process.kill(pid);
          return settle(hang);
        }
        const note = this.note();
        const seconds = timeoutFor(note[NOTE.routine] !== 0);
        if (clock.read(note[NOTE.heartbeat]!) < seconds) return;
        hang = { kind: 'hung', seconds };
        lastChance = performance.now() + 1000 * STACK_SECONDS;
        process.kill(pid, HANG_SIGNAL);
      }, 1000 * POLL_SECONDS);
      process.on('event', onEvent).on('close', onEnd);
    });
  }

  #throwIfClosed(): void {
    if (this.process.isClosed) throw new DOMException('The worker was closed.', 'AbortError');
  }
}

function diedOf(stop: Stop): Died {
  if (stop.kind === 'hung') return stop;
  const { kind, ending } = stop;
  if ('error' in ending) return { kind, thrown: ending.error.message };
  return 'signal' in ending ? { kind, signal: ending.signal } : { kind, exitStatus: ending.status };
}
