import type { createLogUpdate } from 'log-update';
import type { Lane } from '../engine/search/property-search.ts';
import { colorsFor, inert } from '../render/style.ts';
import { count } from '../support/words.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MILLISECONDS = 100;

/** Live progress on standard error. When that is no terminal, it prints set-up steps as plain lines and no more. */
export class Progress {
  readonly #colors = colorsFor(process.stderr);
  #update: ReturnType<typeof createLogUpdate> | undefined;
  #timer: NodeJS.Timeout | undefined;

  setUp(step: string): void {
    this.stop();
    process.stderr.write(`${inert(step)}\n`);
    this.#show(() => '');
  }

  search(lanes: () => readonly Lane[]): void {
    this.#show(() => {
      const cases = lanes().reduce(
        (total, { counts }) => counts.reduce((sum, { executed }) => sum + executed, total),
        0,
      );
      if (lanes().length === 0) return 'running stored replays';
      const found = lanes().flatMap(({ triage }) => triage.findings()).length;
      const shrinking = lanes().find(({ triage }) => triage.isShrinking)?.property.id;
      const parts = [
        count(cases, 'case'),
        found > 0 && this.#colors.red(`${found} found`),
        shrinking && `shrinking ${shrinking}`,
      ];
      return parts.filter(Boolean).join(' · ');
    });
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#update?.clear();
  }

  #show(status: () => string): void {
    this.stop();
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const started = Date.now();
    const timer = setInterval(async () => {
      // It is slow to load, and a quick command ends before the first frame.
      const { createLogUpdate } = await import('log-update');
      if (timer !== this.#timer) return;
      this.#update ??= createLogUpdate(process.stderr, { showCursor: true });
      const elapsed = Date.now() - started;
      const frame = FRAMES[Math.floor(elapsed / FRAME_MILLISECONDS) % FRAMES.length];
      this.#update(`${this.#colors.cyan(frame)} ${this.#colors.dim(`${Math.floor(elapsed / 1000)} s`)} ${status()}`);
    }, FRAME_MILLISECONDS).unref();
    this.#timer = timer;
  }
}
