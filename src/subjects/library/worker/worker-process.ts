import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { constants } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { packagePath } from '../../../support/package-root.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { SANITIZER_ENVIRONMENT, SCOTCH_ENVIRONMENT } from '../../common/environment.ts';
import type { ProcessEnd } from '../ffi/fork.ts';
import { DESCRIPTORS, NOTE, type WorkerEvent } from './protocol.ts';
import { newScratchFile, type ScratchFile } from './scratch-file.ts';

/** A young generation of fixed size keeps a worker's memory flat; V8 would grow it over a long search. */
export const NODE_FLAGS = [
  '--single-threaded',
  // Idle threads count against the limit on processes, and each may hold a lock when the process forks.
  '--v8-pool-size=1',
  '--min-semi-space-size=4',
  '--max-semi-space-size=4',
  // Otherwise each copy of a fork server compiles the same functions again.
  '--no-lazy',
  // Nothing outlives its case, but V8 sometimes guesses otherwise, and a whole search is then a quarter slower.
  '--no-allocation-site-pretenuring',
  // Marking takes 544 bytes of the C heap at regular steps, which would look like a leak in the current call.
  '--no-incremental-marking',
  // A search runs over a hundred properties, each briefly, so compiling with V8's usual inlining costs more than it saves.
  '--max-inlined-bytecode-size-cumulative=200',
];

const MILLISECONDS_TO_LEAVE = 200;

/** How a process ended, or the error if the system could not start it. */
export type Ending = ProcessEnd | { readonly error: Error };

/** A Node process that runs `serve.ts`. It is either a worker itself, or the fork server of one worker at a time. */
export class WorkerProcess extends EventEmitter<{ event: [WorkerEvent]; close: [Ending] }> {
  readonly note = newScratchFile();
  // Appending lets the supervisor empty it between requests.
  readonly output = newScratchFile(constants.O_APPEND);
  readonly mailbox = newScratchFile();
  readonly isSanitized: boolean;
  readonly exited: Promise<void>;
  isReady = false;
  libraries: readonly LibraryFiles[] = [];
  /** The module of tasks that it has loaded. */
  module: string | undefined;
  ending: Ending | undefined;
  /** The copy that is alive now. */
  forked: number | undefined;
  /** The id of the last copy, and how that ended. */
  lastForked = 0;
  lastEnd: ProcessEnd | undefined;
  /** The last shortage that it reported. */
  shortage: (WorkerEvent & { kind: 'shortage' }) | undefined;
  readonly #child: ChildProcess;
  readonly #pipe: Duplex | undefined;
  #closed = false;

  /** `sanitizer` is the runtime library of a sanitizer build. */
  constructor(sanitizer?: string) {
    super();
    this.isSanitized = sanitizer !== undefined;
    this.clearNote();
    this.#child = start(this, sanitizer);
    // Without free descriptors there is no pipe, and the error follows as an event.
    this.#pipe = (this.#child.stdio as readonly unknown[] | undefined)?.[DESCRIPTORS.pipe] as Duplex | undefined;
    if (this.#pipe) {
      createInterface({ input: this.#pipe.on('error', () => undefined) })
        .on('line', (line) => this.#onEvent(JSON.parse(line)))
        .on('error', () => undefined);
    }
    this.exited = new Promise<Ending>((resolve) => {
      this.#child.on('error', (error) => resolve({ error }));
      this.#child.on('close', (status, signal) => resolve(signal ? { signal } : { status: status! }));
    }).then((ending) => {
      this.forked = undefined;
      this.ending = ending;
      this.emit('close', ending);
    });
  }

  get pid(): number {
    return this.#child.pid ?? 0;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Writes zeros instead of truncating: writing to a mapped hole on a full disk would kill a worker with SIGBUS. */
  clearNote(): void {
    this.note.write(new Uint8Array(4 * NOTE.cells));
  }

  command(command: number): void {
    if (!this.#closed) this.#pipe?.write(new Uint8Array(Int32Array.of(command).buffer), () => undefined);
  }

  /** `pid` is that of the process itself, or of its copy. */
  kill(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
    if (pid === this.pid) this.#child.kill(signal);
    if (pid !== this.forked) return;
    try {
      process.kill(pid, signal);
    } catch {
      // The fork server died, and took the copy with it.
    }
  }

  /** A fork server is given a moment to reap its copy, since some containers have nothing else that would. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this.forked) this.kill(this.forked);
    this.#pipe?.end();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), MILLISECONDS_TO_LEAVE);
    void this.exited.then(() => clearTimeout(timer));
    for (const file of [this.note, this.output, this.mailbox]) file.close();
  }

  #onEvent(event: WorkerEvent): void {
    if (event.kind === 'ready') this.isReady = true;
    if (event.kind === 'forked') {
      this.forked = event.pid;
      this.lastForked = event.pid;
    }
    if (event.kind === 'ended') {
      this.forked = undefined;
      this.lastEnd = event.end;
    }
    if (event.kind === 'shortage') this.shortage = event;
    this.emit('event', event);
  }
}

/** Does not use execa, which takes as long to load as this process takes to start. */
function start({ output, note, mailbox }: Record<'output' | 'note' | 'mailbox', ScratchFile>, sanitizer?: string) {
  return spawn(process.execPath, [...NODE_FLAGS, packagePath('dist', 'worker', 'main.js')], {
    stdio: ['ignore', ...[output, output, note, mailbox].map(({ descriptor }) => descriptor), 'pipe'],
    env: {
      ...process.env,
      ...SCOTCH_ENVIRONMENT,
      UV_THREADPOOL_SIZE: '1',
      ...(sanitizer && { ...SANITIZER_ENVIRONMENT, LD_PRELOAD: sanitizer }),
    },
    // In a group of its own, it does not get the terminal's Ctrl-C, which would look like a crash.
    detached: true,
  });
}
