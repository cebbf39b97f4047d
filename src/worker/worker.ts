import { execa } from 'execa';
import type { Died } from '../case/observation.ts';
import { routineNames } from '../case/routines/index.ts';
import { packagePath } from '../support/package-root.ts';
import { type Exchanges, NOTE, type Reply } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';
import { StallClock } from './stall-clock.ts';

export type Outcome<Answer> = { readonly kind: 'answered'; readonly answer: Answer } | Died;

const POLL_SECONDS = 0.025;
/** Our own code may take its time between calls, as when it loads or draws a huge graph. */
const OWN_CODE_SECONDS = 30;
const MESSAGE_BYTES = 8192;
const MESSAGE_LINES = 20;

/** A young generation of fixed size keeps a worker's memory flat; V8 would grow it over a long search. */
const NODE_FLAGS = ['--min-semi-space-size=4', '--max-semi-space-size=4'];

const ENVIRONMENT = {
  // A worker opens no connection, and reading certificates would triple the time that it takes to start.
  NODE_EXTRA_CA_CERTS: undefined,
  SCOTCH_PTHREAD_NUMBER: '1',
  SCOTCH_DETERMINISTIC: undefined,
  SCOTCH_RANDOM_FIXED_SEED: undefined,
  // Fresh heap reads 0x55 and freed heap 0xaa. glibc's per-thread cache would hand blocks out unpoisoned.
  MALLOC_PERTURB_: '170',
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** The supervisor's hold on one worker process. It turns a death or a silence into an outcome. */
export class Worker {
  readonly exited: Promise<Died>;
  readonly #note = new ScratchFile();
  readonly #output = new ScratchFile();
  readonly #process: ReturnType<typeof start>;
  #closed = false;

  constructor() {
    this.#note.resize(4 * NOTE.cells);
    this.#process = start(this.#output, this.#note);
    this.exited = this.#process.then(({ signal, exitCode }) => ({
      kind: 'crashed',
      how: signal ? `killed by ${signal}` : `exited with status ${exitCode}`,
    }));
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  /** A single call that takes longer than `seconds` is a hang. After a death, the worker can only be closed. */
  async ask<Kind extends keyof Exchanges>(
    kind: Kind,
    request: Exchanges[Kind]['request'],
    seconds: number,
  ): Promise<Outcome<Exchanges[Kind]['answer']>> {
    this.#throwIfClosed();
    this.#output.resize(0);
    this.#note.resize(0);
    this.#note.resize(4 * NOTE.cells);
    const event = await this.#nextEvent({ kind, ...request }, seconds);
    this.#throwIfClosed();
    if (event.kind === 'error') throw event.error;
    if (event.kind === 'answer') return { kind: 'answered', answer: event.answer as Exchanges[Kind]['answer'] };
    const routine = routineNames[this.note()[NOTE.routine]! - 1];
    return routine ? { ...event, routine } : event;
  }

  note(): Int32Array {
    return new Int32Array(this.#note.read(4 * NOTE.cells).buffer);
  }

  /** What was printed since the last request began. */
  messages(): string[] {
    const lines = this.#output.read(MESSAGE_BYTES).toString().split('\n');
    return lines.filter((line) => line.trim() !== '').slice(0, MESSAGE_LINES);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#process.kill('SIGKILL');
    this.#note.close();
    this.#output.close();
  }

  #nextEvent(request: object, seconds: number): Promise<Reply | Died> {
    const clock = new StallClock(this.pid ?? 0, POLL_SECONDS);
    return new Promise((resolve) => {
      const settle = (event: Reply | Died) => {
        clearInterval(watch);
        this.#process.off('message', settle).off('exit', onExit);
        resolve(event);
      };
      const onExit = () => void this.exited.then(settle);
      const watch = setInterval(() => {
        if (this.#closed) return;
        const note = this.note();
        if (clock.read(note[NOTE.beat]!) < (note[NOTE.routine] ? seconds : seconds + OWN_CODE_SECONDS)) return;
        this.#process.kill('SIGKILL');
        settle({ kind: 'hung', how: `no return after ${Number(seconds.toPrecision(2))} s` });
      }, 1000 * POLL_SECONDS);
      this.#process.on('message', settle).on('exit', onExit);
      this.#process.send(request, (error) => error && onExit());
    });
  }

  #throwIfClosed(): void {
    if (this.#closed) throw new DOMException('The worker was closed.', 'AbortError');
  }
}

function start(outputFile: ScratchFile, noteFile: ScratchFile) {
  // execa's types name only the standard descriptors, but it takes any that is open.
  const [output, note] = [outputFile.descriptor as 1, noteFile.descriptor as 1];
  return execa(process.execPath, [...NODE_FLAGS, packagePath('dist', 'worker', 'main.js')], {
    stdio: ['ignore', output, output, note],
    env: ENVIRONMENT,
    ipc: true,
    buffer: false,
    reject: false,
    // In a group of its own, it does not get the terminal's Ctrl-C, which would look like a crash.
    detached: true,
  });
}
