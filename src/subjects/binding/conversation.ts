import type { Claim } from '../../model/expectation.ts';
import type { Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { AdapterProcess } from './adapter-process.ts';
import { claimed } from './claims.ts';
import { fromWire } from './from-wire.ts';
import type { Hello, Reply } from './protocol.ts';
import { toWire, type Wired } from './to-wire.ts';

/** Gives adapters that have sent their hello. */
export interface AdapterSupply {
  readonly hello: Hello;
  start(): Promise<AdapterProcess>;
  retire(adapter: AdapterProcess): void;
}

/** Runs programs through one adapter, and starts another when it dies. */
export class Conversation {
  readonly #supply: AdapterSupply;
  readonly #onReply: ((one: Wired, reply: Reply) => void) | undefined;
  #adapter: AdapterProcess | undefined;
  #lastId = 0;
  #running: Promise<Observation[]> | undefined;

  constructor(supply: AdapterSupply, onReply?: (one: Wired, reply: Reply) => void) {
    this.#onReply = onReply;
    this.#supply = supply;
  }

  /** Observations up to the first death. Programs may wait behind others, and are dropped if those end in one. */
  async executeAll(programs: readonly Program[], hangSeconds: number): Promise<Observation[]> {
    const cases = programs.map((program) => toWire(program, this.#supply.hello));
    const wired = cases.filter((one) => one.kind === 'wired');
    const running = this.#runAfter(this.#running, wired, hangSeconds);
    this.#running = running;
    const seen = (await running.finally(() => this.#forget(running))).toReversed();
    const observations: Observation[] = [];
    for (const one of cases) {
      const observation = one.kind === 'wired' ? seen.pop() : one;
      if (!observation) break;
      observations.push(observation);
    }
    return observations;
  }

  /** The program in the binding's own language, if the adapter writes such things. */
  async source(program: Program, claim: Claim, hangSeconds: number): Promise<string | undefined> {
    const wired = toWire(program, this.#supply.hello);
    if (wired.kind !== 'wired' || !this.#supply.hello.language) return undefined;
    this.#adapter ??= await this.#supply.start();
    const { replies } = await this.#adapter.ask(
      { reproduce: { id: ++this.#lastId, ...claimed(wired, claim) } },
      hangSeconds,
    );
    return replies[0]?.source ?? undefined;
  }

  close(): void {
    if (this.#adapter) this.#supply.retire(this.#adapter);
    this.#adapter = undefined;
  }

  async #runAfter(before: Promise<Observation[]> | undefined, cases: readonly Wired[], hangSeconds: number) {
    const kind = before && (await before).at(-1)?.kind;
    return kind === 'crashed' || kind === 'hung' ? [] : this.#run(cases, hangSeconds);
  }

  #forget(running: Promise<Observation[]>): void {
    if (this.#running === running) this.#running = undefined;
  }

  async #run(cases: readonly Wired[], hangSeconds: number): Promise<Observation[]> {
    if (cases.length === 0) return [];
    this.#adapter ??= await this.#supply.start();
    const adapter = this.#adapter;
    const request = { cases: cases.map(({ sent }) => ({ id: ++this.#lastId, ...sent })) };
    const measured = cases.length === 1 ? cases[0]!.sources.find((call) => call.measured)?.measured : undefined;
    // It is loaded late, since it needs the FFI.
    const stopMeter = measured && (await import('./meter.ts')).startMeter(adapter.pid!, measured.processor);
    const { replies, death, messages } = await adapter.ask(request, hangSeconds);
    const usage = stopMeter?.();
    for (const [at, reply] of replies.entries()) this.#onReply?.(cases[at]!, reply);
    const seen = replies.map((reply, at) => fromWire(cases[at]!, reply, (what) => adapter.protocolError(what)));
    if (death) this.close();
    if (cases.length === 1) {
      const observation = usage && seen[0]?.kind === 'returned' ? { ...seen[0], usage } : (seen[0] ?? death!);
      return [messages.length > 0 && observation.kind !== 'unsupported' ? { ...observation, messages } : observation];
    }
    if (!death) return seen;
    // Unflushed replies may have been lost, so the remaining cases run one at a time to find the one that failed.
    const singly: Observation[] = [];
    for (const one of cases.slice(seen.length)) {
      singly.push(...(await this.#run([one], hangSeconds)));
      if (!this.#adapter) return [...seen, ...singly];
    }
    // The crash only happens after earlier cases. A fresh adapter will not confirm it, so it is reported as flaky.
    return death.kind === 'crashed' ? [...seen, death] : [...seen, ...singly];
  }
}
