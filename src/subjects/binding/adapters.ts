import { deathText } from '../../model/death.ts';
import type { Launch } from '../../targets/common/supply.ts';
import { AdapterProcess } from './adapter-process.ts';
import type { AdapterSupply } from './conversation.ts';
import type { Hello } from './protocol.ts';

const FIRST_REPLY_SECONDS = 3;
const GREETINGS = ['Does it read line by line, and flush each reply?', 'Does it go on after its first request?'];
const TAKEN_BEFORE_SPARES = 4;

/** Starts processes of one adapter, and ends them all. */
export class Adapters implements AdapterSupply {
  /** Set by `greet`. */
  hello!: Hello;
  rawHello!: object;
  readonly #launch: Launch;
  readonly #label: string;
  readonly #running = new Set<AdapterProcess>();
  #spare: Promise<AdapterProcess> | undefined;
  readonly #renewed: Promise<AdapterProcess | false>[] = [];
  #taken = 0;
  #closed = false;

  constructor(launch: Launch, label: string) {
    this.#launch = launch;
    this.#label = label;
  }

  /** Sends empty cases first, so that an adapter that never replies is not mistaken for a hang in Scotch. */
  async greet(): Promise<Hello> {
    const adapter = await this.#launchOne();
    for (const [id, hint] of GREETINGS.entries()) {
      const { death, messages } = await adapter.ask({ cases: [{ id, calls: [] }] }, FIRST_REPLY_SECONDS);
      if (death)
        throw adapter.protocolError(`gave no reply to a case without calls (${deathText(death)}). ${hint}`, messages);
    }
    this.#spare = Promise.resolve(adapter);
    return this.hello;
  }

  /** Once processes are being used up, as when a crash is shrunk, the next one starts before it is needed. */
  async start(): Promise<AdapterProcess> {
    if (this.#closed) throw new DOMException('The subject was closed.', 'AbortError');
    const renewed = this.#renewed.pop();
    if (renewed) return (await renewed) || this.start();
    const next = this.#spare ?? this.#launchOne();
    this.#spare = ++this.#taken > TAKEN_BEFORE_SPARES && !this.hello?.renews ? this.#launchOne() : undefined;
    this.#spare?.catch(() => undefined);
    return next;
  }

  retire(adapter: AdapterProcess): void {
    this.#renewed.push(adapter.renew().then((isFresh) => isFresh && adapter));
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const adapter of this.#running) adapter.abort();
    await Promise.all([...this.#running].map(({ exited }) => exited));
  }

  async #launchOne(): Promise<AdapterProcess> {
    const adapter = new AdapterProcess(this.#launch, this.#label);
    this.#running.add(adapter);
    void adapter.exited.then(() => this.#running.delete(adapter));
    const { hello, rawHello } = await adapter.hello();
    this.hello ??= hello;
    this.rawHello ??= rawHello;
    return adapter;
  }
}
