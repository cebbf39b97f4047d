import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { openNameless } from '../support/nameless-file.ts';
import { packagePath } from '../support/package-root.ts';
import { SCOTCH_ENVIRONMENT } from './environment.ts';
import { DESCRIPTORS, type News, NOTE } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';

/** A young generation of fixed size keeps a worker's memory flat; V8 would grow it over a long search. */
const NODE_FLAGS = [
  '--single-threaded',
  '--min-semi-space-size=4',
  '--max-semi-space-size=4',
  // Nothing outlives its case, but V8 sometimes guesses otherwise, and a whole search is then a quarter slower.
  '--no-allocation-site-pretenuring',
  // Marking takes 544 bytes of the C heap at regular steps, which can pass for a leak in the call that they fall in.
  '--no-incremental-marking',
];

/** The allocator poisons as glibc's does elsewhere, and fails as it would. The supervisor names the addresses in a stack. */
const SANITIZER_ENVIRONMENT = {
  ASAN_OPTIONS: [
    'detect_leaks=0:symbolize=0:print_legend=0:handle_segv=2:handle_sigfpe=2:handle_sigbus=2:quarantine_size_mb=16',
    'allocator_may_return_null=1:max_allocation_size_mb=2048:malloc_fill_byte=85:max_malloc_fill_size=1048576',
    // These would judge Node's own code.
    'alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0',
  ].join(':'),
  UBSAN_OPTIONS: 'print_stacktrace=1:symbolize=0',
  LSAN_OPTIONS: undefined,
};

const MILLISECONDS_TO_LEAVE = 200;

/** A process that makes workers, one at a time, by copying itself. That takes 2 ms, where starting Node takes 100. */
export class Nursery extends EventEmitter<{ news: [News]; gone: [how: string] }> {
  readonly note = new ScratchFile(openNameless());
  readonly output = new ScratchFile(openNameless());
  readonly mailbox = new ScratchFile(openNameless());
  readonly isSanitized: boolean;
  readonly exited: Promise<void>;
  /** How it ended, once it has. */
  gone: string | undefined;
  /** The worker that is alive now. */
  worker: number | undefined;
  readonly #process: ChildProcess;
  readonly #line: Duplex;
  #closed = false;

  /** `sanitizer` is the runtime library of a sanitizer build. */
  constructor(sanitizer?: string) {
    super();
    this.isSanitized = sanitizer !== undefined;
    this.note.resize(4 * NOTE.cells);
    this.#process = start(this, sanitizer);
    this.#line = (this.#process.stdio as readonly unknown[])[DESCRIPTORS.line] as Duplex;
    createInterface({ input: this.#line })
      .on('line', (line) => this.#hear(JSON.parse(line)))
      .on('error', () => undefined);
    this.#line.on('error', () => undefined);
    this.exited = new Promise<string>((resolve) => {
      this.#process.on('error', ({ message }) => resolve(message));
      this.#process.on('close', (status, signal) =>
        resolve(signal ? `killed by ${signal}` : `exited with status ${status}`),
      );
    }).then((how) => {
      this.worker = undefined;
      this.gone = how;
      this.emit('gone', how);
    });
  }

  get pid(): number {
    return this.#process.pid ?? 0;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  order(order: number): void {
    if (!this.#closed) this.#line.write(new Uint8Array(Int32Array.of(order).buffer), () => undefined);
  }

  killWorker(): void {
    try {
      if (this.worker) process.kill(this.worker, 'SIGKILL');
    } catch {
      // The nursery died, and took the worker with it.
    }
  }

  /** It is given a moment to reap its worker, since some containers have nothing else that would. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.killWorker();
    this.#line.end();
    const timer = setTimeout(() => this.#process.kill('SIGKILL'), MILLISECONDS_TO_LEAVE);
    void this.exited.then(() => clearTimeout(timer));
    for (const file of [this.note, this.output, this.mailbox]) file.close();
  }

  #hear(news: News): void {
    if (news.kind !== 'replied') this.worker = news.kind === 'born' ? news.pid : undefined;
    this.emit('news', news);
  }
}

/** Without execa, which takes as long to load as this process takes to start. */
function start({ output, note, mailbox }: Pick<Nursery, 'output' | 'note' | 'mailbox'>, sanitizer: string | undefined) {
  return spawn(process.execPath, [...NODE_FLAGS, packagePath('dist', 'worker', 'main.js')], {
    stdio: ['ignore', ...[output, output, note, mailbox].map(({ descriptor }) => descriptor), 'pipe'],
    env: {
      ...process.env,
      ...SCOTCH_ENVIRONMENT,
      ...(sanitizer && { ...SANITIZER_ENVIRONMENT, LD_PRELOAD: sanitizer }),
    },
    // In a group of its own, it does not get the terminal's Ctrl-C, which would look like a crash.
    detached: true,
  });
}
