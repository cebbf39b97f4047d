import * as v from 'valibot';
import type { Died } from '../case/observation.ts';
import { startTethered } from '../support/tethered.ts';
import { UserError } from '../support/user-error.ts';
import { SCOTCH_ENVIRONMENT } from '../worker/environment.ts';
import { StallClock } from '../worker/stall-clock.ts';
import { hear, Lines } from './lines.ts';
import {
  type Hello,
  helloSchema,
  type Launch,
  PROTOCOL,
  type Reply,
  type Request,
  replySchema,
  requestLine,
} from './protocol.ts';

const POLL_SECONDS = 0.025;
const START_SECONDS = 30;
/** An interpreter may pause, or load a module at its first call. */
const LEAST_HANG_SECONDS = 0.5;
/** What an adapter may print for one request: this much, plus a multiple of the request. */
const OUTPUT = { characters: 32 * 1024 ** 2, perCharacter: 8 };
const MESSAGE = { lines: 20, characters: 400 };

export interface Answer {
  /** In the order of the request. After a death there are fewer. */
  readonly replies: readonly Reply[];
  readonly death?: Died;
  /** Whatever else it printed. */
  readonly messages: readonly string[];
}

/** One running adapter. A death or a silence is an answer; a breach of the protocol is a UserError. */
export class AdapterProcess {
  readonly exited: Promise<Died>;
  readonly #label: string;
  readonly #process: ReturnType<typeof startTethered>;
  readonly #lines = new Lines();
  #messages: string[] = [];
  #printed = 0;
  #listener: ((line?: string) => void) | undefined;
  #aborted = false;

  constructor({ command, env }: Launch, label: string) {
    this.#label = label;
    this.#process = startTethered(command, { ...SCOTCH_ENVIRONMENT, ...env });
    const { child } = this.#process;
    this.exited = child.then(({ signal, exitCode }) => ({
      kind: 'crashed',
      how: signal ? `killed by ${signal}` : `exited with status ${exitCode}`,
    }));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => this.#note(...chunk.split('\n', MESSAGE.lines)));
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      this.#printed += chunk.length;
      for (const line of [...this.#lines.take(chunk), undefined]) this.#listener?.(line);
    });
  }

  async hello(): Promise<Hello> {
    const { heard, death } = await this.#listen('protocol', 1, START_SECONDS, OUTPUT.characters);
    if (death)
      throw this.breach(
        `${death.kind === 'hung' ? `said no hello within ${START_SECONDS} s` : `${death.how} before its hello`}`,
        this.#messages,
      );
    const { protocol } = heard[0] as { protocol: unknown };
    if (protocol !== PROTOCOL)
      throw this.breach(`speaks protocol ${JSON.stringify(protocol)}, and this version speaks ${PROTOCOL}`);
    return this.#parse(helloSchema, heard[0], 'hello');
  }

  async ask(request: Request, hangSeconds: number): Promise<Answer> {
    const ids = ('cases' in request ? request.cases : [request.reproduce]).map(({ id }) => id);
    const line = requestLine(request);
    [this.#messages, this.#printed] = [[], 0];
    const limit = OUTPUT.characters + OUTPUT.perCharacter * line.length;
    const listening = this.#listen('id', ids.length, Math.max(hangSeconds, LEAST_HANG_SECONDS), limit);
    this.#process.child.stdin.write(line);
    const { heard, death } = await listening;
    const replies = heard.map((message) => this.#parse(replySchema, message, 'reply'));
    const astray = replies.findIndex(({ id }, at) => id !== ids[at]);
    if (astray >= 0) throw this.breach(`replied to case ${replies[astray]!.id} when case ${ids[astray]} was due`);
    const messages = this.#messages;
    if (death?.kind === 'hung' && (await this.#isIdle()))
      throw this.breach(`gave no well-formed reply to case ${ids[replies.length]}`, messages);
    if (death) this.close();
    return { replies, messages, ...(death && { death: { ...death, place: 'in the adapter' } }) };
  }

  close(): void {
    this.#process.end();
  }

  /** Work under way rejects with an `AbortError`. */
  abort(): void {
    this.#aborted = true;
    this.close();
  }

  breach(what: string, printed: readonly string[] = []): UserError {
    this.close();
    return new UserError(
      [`The adapter of ${this.#label} ${what}.`, ...printed.map((line) => `  ${line}`)].join('\n'),
      'See docs/adapters.md, and run "scotch-check conform" on it.',
    );
  }

  /** An adapter that answers an empty case was not stuck: it had skipped its reply. */
  async #isIdle(): Promise<boolean> {
    const listening = this.#listen('id', 1, 4 * POLL_SECONDS, Number.POSITIVE_INFINITY);
    this.#process.child.stdin.write(requestLine({ cases: [{ id: 0, calls: [] }] }));
    return ((await listening).heard[0] as Reply | undefined)?.id === 0;
  }

  #listen(
    key: 'protocol' | 'id',
    wanted: number,
    seconds: number,
    limit: number,
  ): Promise<{ heard: object[]; death?: Died }> {
    const heard: object[] = [];
    const { child } = this.#process;
    const clock = new StallClock(child.pid ?? 0, POLL_SECONDS);
    return new Promise((resolve, reject) => {
      const settle = (outcome?: Died | Error) => {
        clearInterval(watch);
        child.off('exit', onExit);
        if (this.#listener === listener) this.#listener = undefined;
        if (this.#aborted) reject(new DOMException('The adapter was closed.', 'AbortError'));
        else if (outcome instanceof Error) reject(outcome);
        else resolve({ heard, ...(outcome && { death: outcome }) });
      };
      const onExit = () => void this.exited.then(settle);
      const watch = setInterval(() => {
        if (clock.read(heard.length) >= seconds)
          settle({ kind: 'hung', how: `no return after ${Number(seconds.toPrecision(2))} s` });
      }, 1000 * POLL_SECONDS);
      const listener = (line?: string) => {
        if (this.#printed > limit)
          return settle(this.breach(`printed more than ${Math.floor(limit / 1024 ** 2)} MiB without ending its reply`));
        if (line === undefined) return;
        const found = hear(line, key);
        if (found.kind === 'stray') this.#note(line);
        else if (found.kind === 'malformed')
          settle(this.breach(`printed a line that is not JSON (${found.reason})`, [line.slice(0, MESSAGE.characters)]));
        else if (heard.push(found.message) === wanted) settle();
      };
      this.#listener = listener;
      if (child.exitCode === null && child.signalCode === null) child.on('exit', onExit);
      else onExit();
    });
  }

  /** The last lines say the most, as in a traceback. */
  #note(...lines: string[]): void {
    const shown = lines.filter((line) => line.trim() !== '').map((line) => line.trimEnd().slice(0, MESSAGE.characters));
    this.#messages.push(...shown);
    this.#messages.splice(0, this.#messages.length - MESSAGE.lines);
  }

  #parse<T>(schema: v.GenericSchema<unknown, T>, message: unknown, what: string): T {
    const parsed = v.safeParse(schema, message, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw this.breach(
      `sent a wrong ${what} (${v.getDotPath(parsed.issues[0]) ?? 'top level'}: ${parsed.issues[0].message})`,
    );
  }
}
