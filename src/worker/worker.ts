import { constants } from 'node:os';
import type { Died } from '../case/observation.ts';
import { routineNames } from '../case/routines/index.ts';
import type { ProcessEnd } from '../ffi/fork.ts';
import type { Nursery } from './nursery.ts';
import { type Exchanges, type News, NOTE, type Reply } from './protocol.ts';
import { readSanitizerReport } from './sanitizer-report.ts';
import { StallClock } from './stall-clock.ts';

export type Outcome<Answer> = { readonly kind: 'answered'; readonly answer: Answer } | Died;

const POLL_SECONDS = 0.015;
/** The kernel counts processor time in hundredths of a second. */
const LEAST_HANG_SECONDS = 0.05;
/** Our own code may take its time between calls, as when it loads or draws a huge graph. */
const OWN_CODE_SECONDS = 30;
const MESSAGE_BYTES = 8192;
const MESSAGE_LINES = 20;
/** A report comes after all that the earlier cases of a batch have printed. */
const SANITIZER_BYTES = 1024 ** 2;

/** The supervisor's hold on one process, which is a nursery or its worker. It turns a death or a silence into an outcome. */
export class Worker {
  readonly nursery: Nursery;
  readonly pid: number;

  constructor(nursery: Nursery, pid: number) {
    this.nursery = nursery;
    this.pid = pid;
  }

  /** A single call that takes longer than `seconds` is a hang. After a death, the worker can only be discarded. */
  async ask<Kind extends keyof Exchanges>(
    kind: Kind,
    request: Exchanges[Kind]['request'],
    seconds: number,
  ): Promise<Outcome<Exchanges[Kind]['answer']>> {
    const { output, note, mailbox } = this.nursery;
    this.#throwIfClosed();
    output.resize(0);
    note.resize(0);
    note.resize(4 * NOTE.cells);
    mailbox.put({ kind, ...request });
    const death = await this.#nextDeathOrReply(Math.max(seconds, LEAST_HANG_SECONDS));
    this.#throwIfClosed();
    if (death) {
      const routine = routineNames[this.note()[NOTE.routine]! - 1];
      return { ...death, ...(routine && { routine }), ...this.#sanitizerVerdict() };
    }
    const reply = mailbox.take() as Reply;
    if (reply.kind === 'error') throw reply.error;
    return { kind: 'answered', answer: reply.answer as Exchanges[Kind]['answer'] };
  }

  note(): Int32Array {
    return new Int32Array(this.nursery.note.read(4 * NOTE.cells).buffer);
  }

  /** What was printed since the last request began. */
  messages(): string[] {
    return [...(this.#sanitizerReport()?.lines ?? this.#printed(MESSAGE_BYTES).slice(0, MESSAGE_LINES))];
  }

  #printed(bytes: number): string[] {
    const lines = this.nursery.output.read(bytes).toString().split('\n');
    return lines.filter((line) => line.trim() !== '');
  }

  #sanitizerReport() {
    return this.nursery.isSanitized ? readSanitizerReport(this.#printed(SANITIZER_BYTES)) : undefined;
  }

  #sanitizerVerdict(): Partial<Died> {
    const site = this.#sanitizerReport()?.site;
    if (!site) return {};
    const where = site.place === '?' ? site.name : `${site.name}, ${site.place}`;
    return { kind: 'crashed', how: `stopped by a sanitizer (${site.kind} in ${where})`, site };
  }

  async #nextDeathOrReply(seconds: number): Promise<Died | undefined> {
    const { nursery, pid } = this;
    if (nursery.gone || (pid !== nursery.pid && pid !== nursery.worker))
      return { kind: 'crashed', how: nursery.gone ?? 'ended while idle' };
    const clock = new StallClock(pid, POLL_SECONDS);
    return new Promise((resolve) => {
      const settle = (death?: Died) => {
        clearInterval(watch);
        nursery.off('news', onNews).off('gone', onGone);
        resolve(death);
      };
      const onGone = (how: string) => settle({ kind: 'crashed', how });
      const onNews = (news: News) => (news.kind === 'ended' ? onGone(describeEnd(news.end)) : settle());
      const watch = setInterval(() => {
        if (nursery.isClosed) return;
        const note = this.note();
        if (clock.read(note[NOTE.beat]!) < (note[NOTE.routine] ? seconds : seconds + OWN_CODE_SECONDS)) return;
        nursery.killWorker();
        settle({ kind: 'hung', how: `no return after ${Number(seconds.toPrecision(2))} s` });
      }, 1000 * POLL_SECONDS);
      nursery.on('news', onNews).on('gone', onGone).order(pid);
    });
  }

  #throwIfClosed(): void {
    if (this.nursery.isClosed) throw new DOMException('The worker was closed.', 'AbortError');
  }
}

function describeEnd(end: ProcessEnd): string {
  if ('status' in end) return `exited with status ${end.status}`;
  const [name] = Object.entries(constants.signals).find(([, number]) => number === end.signal) ?? [];
  return `killed by ${name ?? `signal ${end.signal}`}`;
}
