import { createLogUpdate } from 'log-update';
import type { Lane } from '../run/lane.ts';
import { count } from '../support/words.ts';
import { colorsFor, inert } from './style.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MILLISECONDS = 100;

/** Live progress on standard error. When that is no terminal, it prints set-up steps as plain lines and no more. */
export class Progress {
  readonly #colors = colorsFor(process.stderr);
  readonly #update =
    process.stderr.isTTY && process.env.TERM !== 'dumb'
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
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
    this.#update?.clear();
  }

  #show(status: () => string): void {
    this.stop();
    const update = this.#update;
    if (!update) return;
    const started = Date.now();
    this.#timer = setInterval(() => {
      const elapsed = Date.now() - started;
      const frame = FRAMES[Math.floor(elapsed / FRAME_MILLISECONDS) % FRAMES.length];
      update(`${this.#colors.cyan(frame)} ${this.#colors.dim(`${Math.floor(elapsed / 1000)} s`)} ${status()}`);
    }, FRAME_MILLISECONDS).unref();
  }
}
