import { AdapterProcess } from './adapter-process.ts';
import type { AdapterSupply } from './conversation.ts';
import type { Hello, Launch } from './protocol.ts';

const FIRST_REPLY_SECONDS = 3;

/** Starts processes of one adapter, and ends them all. */
export class Adapters implements AdapterSupply {
  /** Set by `greet`. */
  hello!: Hello;
  readonly #launch: Launch;
  readonly #label: string;
  readonly #living = new Set<AdapterProcess>();
  #spare: AdapterProcess | undefined;
  #closed = false;

  constructor(launch: Launch, label: string) {
    this.#launch = launch;
    this.#label = label;
  }

  /** An empty case shows at once whether it replies at all, before a silence could pass for a hang in Scotch. */
  async greet(): Promise<Hello> {
    const adapter = await this.start();
    const { death, messages } = await adapter.ask({ cases: [{ id: 0, calls: [] }] }, FIRST_REPLY_SECONDS);
    if (death)
      throw adapter.breach(
        `gave no well-formed reply to a case without calls (${death.how}). Is its output flushed?`,
        messages,
      );
    this.#spare = adapter;
    return this.hello;
  }

  async start(): Promise<AdapterProcess> {
    if (this.#closed) throw new DOMException('The subject was closed.', 'AbortError');
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare) return spare;
    const adapter = new AdapterProcess(this.#launch, this.#label);
    this.#living.add(adapter);
    void adapter.exited.then(() => this.#living.delete(adapter));
    const hello = await adapter.hello();
    this.hello ??= hello;
    return adapter;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const adapter of this.#living) adapter.abort();
    await Promise.all([...this.#living].map(({ exited }) => exited));
  }
}
