import { getDefaultHighWaterMark, setDefaultHighWaterMark } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import { deathText } from '../../model/death.ts';
import type { Died } from '../../model/observation.ts';
import { routines } from '../../model/routines/index.ts';
import { killedFromOutside, limitBehind } from '../../support/killed.ts';
import { shortageNamedIn } from '../../support/machine-error.ts';
import { parsed } from '../../support/parse.ts';
import { startTethered } from '../../support/tethered.ts';
import { UserError } from '../../support/user-error.ts';
import type { Launch } from '../../targets/common/supply.ts';
import { SCOTCH_ENVIRONMENT } from '../common/environment.ts';
import { StallClock } from '../common/stall-clock.ts';
import { threadRefusedIn } from '../common/threads.ts';
import { type Expected, Lines, parseLine } from './lines.ts';
import {
  type Hello,
  helloSchema,
  PROTOCOL,
  type Reply,
  type Request,
  renewedSchema,
  replySchema,
  requestLine,
} from './protocol.ts';

const POLL_SECONDS = 0.025;
const START_SECONDS = 30;
const LOADING_SECONDS = 1.5;
/** An interpreter may pause, or load a module at its first call. That takes about as long as it took to start. */
const LEAST_HANG_SECONDS = { from: 0.1, to: 0.5 };
/** A descendant that has left the process group may hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 2000;
/** What an adapter may print before a reply: this much, plus a multiple of the request. */
const OUTPUT = { characters: 32 * 1024 ** 2, perCharacter: 8 };
/** A wake-up costs more than a small case. So while this many replies are due, reading pauses to batch them. */
const GATHER = { replies: 32, milliseconds: 2 };
/** What an adapter that renews its process says when that has died. */
const CRASHED = /\{\s*"crashed":\s*"(SIG[A-Z]+)"\s*\}\s*$/;
const MESSAGE = { lines: 20, characters: 400 };

export interface Answer {
  /** In the order of the request. After a death there are fewer. */
  readonly replies: readonly Reply[];
  readonly death?: Died;
  /** Whatever else it printed. */
  readonly messages: readonly string[];
}

/** One running adapter. A crash or a hang is returned as an answer; a protocol error is thrown as a UserError. */
export class AdapterProcess {
  readonly exited: Promise<Died>;
  readonly #label: string;
  readonly #process: ReturnType<typeof startTethered>;
  readonly #lines = new Lines();
  readonly #waysTaken = new Set<string>();
  #messages: string[] = [];
  #printed = 0;
  #listener: ((line?: string) => void) | undefined;
  #aborted = false;
  #pid: number | undefined;
  #mayRenew = false;
  #leastHang = LEAST_HANG_SECONDS.to;
  /** Why the last line that looked like a message did not parse. It is reported only if the message never comes. */
  #parseError: string | undefined;

  constructor({ command, env }: Launch, label: string) {
    this.#label = label;
    this.#process = withoutReadAhead(() => startTethered(command, { ...SCOTCH_ENVIRONMENT, ...env }));
    const { child } = this.#process;
    this.exited = child.then(({ signal, exitCode }) => ({ kind: 'crashed', signal, exitStatus: exitCode }));
    const stopReading = () => [child.stdout, child.stderr].map((stream) => stream.destroy());
    child.on('exit', () => this.close());
    child.on('exit', () => setTimeout(stopReading, DRAIN_MILLISECONDS).unref());
    child.stderr
      .setEncoding('utf8')
      .on('data', (chunk: string) => this.#note(...chunk.split('\n').slice(-MESSAGE.lines)));
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      this.#printed += chunk.length;
      if (!this.#listener && this.#lines.pending > OUTPUT.characters) return this.close();
      for (const line of [...this.#lines.take(chunk), undefined]) this.#listener?.(line);
    });
  }

  get pid(): number | undefined {
    return this.#pid ?? this.#process.child.pid;
  }

  /** `rawHello` is the hello as it was sent, with any unknown keys. */
  async hello(): Promise<{ hello: Hello; rawHello: object }> {
    const started = performance.now();
    const { received, death } = await this.#listen('hello', 1, START_SECONDS, OUTPUT.characters);
    this.#leastHang = Math.min(
      this.#leastHang,
      Math.max(LEAST_HANG_SECONDS.from, (performance.now() - started) / 1000),
    );
    if (death) this.#throwIfMachineFailed(this.#messages);
    if (death && this.#parseError) throw this.#notJson();
    if (death)
      throw this.protocolError(
        `${death.kind === 'hung' ? `said no hello within ${START_SECONDS} s. Is its output flushed?` : `${deathText(death)} before its hello`}`,
        this.#messages,
      );
    const { protocol } = received[0] as { protocol: unknown };
    if (protocol !== PROTOCOL)
      throw this.protocolError(`speaks protocol ${JSON.stringify(protocol)}, and this version speaks ${PROTOCOL}`);
    const hello = this.#parse(helloSchema, received[0], 'hello');
    this.#pid = hello.pid;
    this.#mayRenew = hello.renews === true;
    return { hello, rawHello: received[0]! };
  }

  /** Whether the adapter has put a fresh process in place of the one that ran the cases. If not, it is closed. */
  async renew(): Promise<boolean> {
    if (this.#mayRenew && !this.#listener) {
      const listening = this.#listen('hello', 1, START_SECONDS, OUTPUT.characters).catch(() => undefined);
      this.#process.child.stdin.write(requestLine({ renew: true }));
      const { success, output } = v.safeParse(renewedSchema, (await listening)?.received[0]);
      if (success) {
        this.#pid = output.pid;
        return true;
      }
    }
    this.close();
    return false;
  }

  async ask(request: Request, hangSeconds: number): Promise<Answer> {
    const ids = ('cases' in request ? request.cases : [request.reproduce]).map(({ id }) => id);
    const line = requestLine(request);
    this.#messages = [];
    this.#printed = 0;
    this.#parseError = undefined;
    const limit = OUTPUT.characters + OUTPUT.perCharacter * line.length;
    const listening = this.#listen(
      'reply',
      ids.length,
      Math.max(hangSeconds, this.#leastHang) + this.#loadingTime(request),
      limit,
    );
    this.#process.child.stdin.write(line);
    const { received, death } = await listening;
    // This must listen at once, or it could miss a reply that is only late.
    const isIdle = death?.kind === 'hung' && (await this.#isIdle(limit));
    // What the library printed comes on another pipe, which may be read after the reply.
    if (ids.length === 1 || death) await nextTurn();
    const replies = received.map((message) => this.#parse(replySchema, message, 'reply'));
    this.#throwIfMachineFailed([...(death ? this.#messages : []), ...replies.flatMap(({ error }) => error ?? [])]);
    const mismatch = replies.findIndex(({ id }, at) => id !== ids[at]);
    if (this.#parseError && (mismatch >= 0 || death?.kind === 'hung')) throw this.#notJson();
    if (mismatch >= 0)
      throw this.protocolError(`replied to case ${replies[mismatch]!.id} when case ${ids[mismatch]} was due`);
    const messages = this.#messages;
    if (isIdle)
      throw this.protocolError(`gave no reply to case ${ids[replies.length]}, and is waiting for more`, messages);
    if (death?.kind === 'hung') this.close();
    return { replies, messages, ...(death && { death: { ...death, inAdapter: true } }) };
  }

  close(): void {
    this.#mayRenew = false;
    this.#process.end();
  }

  /** Work under way rejects with an `AbortError`. */
  abort(): void {
    this.#aborted = true;
    this.close();
  }

  protocolError(what: string, printed: readonly string[] = []): UserError {
    this.close();
    return new UserError(
      [
        `The adapter of ${this.#label} ${what}${/[.?]$/.test(what) ? '' : '.'}`,
        ...printed.map((line) => `  ${line}`),
      ].join('\n'),
      'See docs/adapters.md, and run "scotch-check conform" on it.',
    );
  }

  /** `errors` are the exceptions that it reported, and what it printed before it died. */
  #throwIfMachineFailed(errors: readonly string[]): void {
    const who = `the adapter of ${this.#label}`;
    const signal = this.#process.child.signalCode ?? undefined;
    const shortage =
      limitBehind(signal, who) ??
      // Closing an adapter kills it too.
      (signal === 'SIGKILL' ? undefined : killedFromOutside(signal, who)) ??
      threadRefusedIn(this.#messages) ??
      shortageNamedIn(errors.join('\n'), who);
    if (!shortage) return;
    this.close();
    throw shortage;
  }

  /** The first case that takes a way may have to load a package for it, such as SciPy. */
  #loadingTime(request: Request): number {
    const before = this.#waysTaken.size;
    for (const { ways = {} } of 'cases' in request ? request.cases : [])
      for (const topic in ways) if (topic in routines) this.#waysTaken.add(`${topic} ${ways[topic]}`);
    return this.#waysTaken.size > before ? LOADING_SECONDS : 0;
  }

  #notJson(): UserError {
    return this.protocolError(`printed a line that is not JSON (${this.#parseError})`, this.#messages);
  }

  /** An adapter that answers an empty case was not stuck: it had skipped its reply. */
  async #isIdle(limit: number): Promise<boolean> {
    const listening = this.#listen('reply', 1, 2 * POLL_SECONDS, limit);
    this.#process.child.stdin.write(requestLine({ cases: [{ id: 0, calls: [] }] }));
    return ((await listening).received[0] as Reply | undefined)?.id === 0;
  }

  #listen(
    expected: Expected,
    wanted: number,
    seconds: number,
    limit: number,
  ): Promise<{ received: object[]; death?: Died }> {
    const received: object[] = [];
    const { child } = this.#process;
    const clock = new StallClock(this.pid ?? 0, POLL_SECONDS);
    return new Promise((resolve, reject) => {
      const settle = (outcome?: Died | Error) => {
        clearInterval(watch);
        child.off('exit', onExit);
        if (this.#listener === listener) this.#listener = undefined;
        if (this.#aborted) reject(new DOMException('The adapter was closed.', 'AbortError'));
        else if (outcome instanceof Error) reject(outcome);
        else resolve({ received, ...(outcome && { death: outcome }) });
      };
      const onExit = () => void this.exited.then(settle);
      const watch = setInterval(() => {
        if (clock.read(received.length) >= seconds) settle({ kind: 'hung', seconds });
      }, 1000 * POLL_SECONDS);
      const listener = (line?: string) => {
        if (this.#printed > limit)
          return settle(
            this.protocolError(`printed more than ${Math.floor(limit / 1024 ** 2)} MiB without ending its reply`),
          );
        if (line === undefined)
          return received.length > 0 && wanted - received.length >= GATHER.replies && this.#gather();
        const signal = this.#mayRenew ? CRASHED.exec(line)?.[1] : undefined;
        if (signal) return settle({ kind: 'crashed', signal, exitStatus: undefined });
        const found = parseLine(line, expected);
        if (found.kind === 'malformed') this.#parseError = found.reason;
        if (found.kind !== 'message') return this.#note(line);
        this.#printed = 0;
        if (received.push(found.message) === wanted) settle();
      };
      this.#listener = listener;
      if (child.exitCode === null && child.signalCode === null) child.on('exit', onExit);
      else onExit();
    });
  }

  #gather(): void {
    const { stdout } = this.#process.child;
    stdout.pause();
    setTimeout(() => stdout.resume(), GATHER.milliseconds);
  }

  /** Keeps only the last lines, which are the most informative, as in a traceback. */
  #note(...lines: string[]): void {
    const shown = lines.filter((line) => line.trim() !== '').map((line) => line.trimEnd().slice(0, MESSAGE.characters));
    this.#messages.push(...shown);
    this.#messages.splice(0, this.#messages.length - MESSAGE.lines);
  }

  #parse<T>(schema: v.GenericSchema<unknown, T>, message: unknown, what: string): T {
    return parsed(schema, message, (issue) => this.protocolError(`sent a wrong ${what} (${issue})`));
  }
}

/** A paused stream still reads until its buffer is full, and a child's streams take no size but the default. */
function withoutReadAhead<T>(start: () => T): T {
  const usual = getDefaultHighWaterMark(false);
  setDefaultHighWaterMark(false, 1);
  try {
    return start();
  } finally {
    setDefaultHighWaterMark(false, usual);
  }
}
