import type { createLogUpdate } from 'log-update';
import type { Context, Start } from '../commands/options.ts';
import { inert } from '../render/style.ts';
import { count } from '../support/words.ts';
import { withSuite } from './common/suite.ts';
import { colorsFor } from './print.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MILLISECONDS = 100;

/** Runs a command on the built-in suite and the modules of `--properties`, and shows its progress until it ends. */
export function withProgress<T>(
  signal: AbortSignal,
  work: (context: Context) => Promise<T>,
  {
    properties,
    progress = new Progress(),
  }: { readonly properties?: readonly string[] | undefined; readonly progress?: Progress } = {},
): Promise<T> {
  const onProgress = (step: string) => progress.setUp(step);
  return withSuite(properties, (suite) => work({ suite, signal, onProgress })).finally(() => progress.stop());
}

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

  search(progress: Start['progress']): void {
    this.#show(() => {
      const now = progress?.();
      if (!now) return 'running stored replays';
      const parts = [
        count(now.cases, 'case'),
        now.found > 0 && this.#colors.red(`${now.found} found`),
        now.shrinking && `shrinking ${now.shrinking}`,
      ];
      return parts.filter(Boolean).join(' · ');
    });
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.clear();
  }

  /** Makes way for other text. The next frame is drawn below it. */
  clear(): void {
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
