import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { packagePath } from '../../support/package-root.ts';
import { startTethered } from '../../support/tethered.ts';

/** A cancelled search has this long to store what it has. */
const GRACE_MILLISECONDS = 10_000;

export interface Job {
  readonly tool: string;
  readonly input: unknown;
  readonly folders: readonly string[];
  readonly store: string;
}

export type JobEnd =
  { readonly kind: 'done'; readonly output: object } | { readonly kind: 'failed'; readonly message: string };

export type JobEvent = JobEnd | { readonly kind: 'progress'; readonly message: string };

/**
 * Runs one call of a tool in a process of its own. A module is then read afresh each time, and whatever it prints or
 * however it ends, the server goes on.
 */
export async function runJob(job: Job, signal: AbortSignal, onProgress: (message: string) => void): Promise<JobEnd> {
  const { child, end } = startTethered([process.execPath, packagePath('dist', 'src', 'cli', 'mcp', 'job-main.js')], {});
  const mark = randomUUID();
  let outcome: JobEnd | undefined;
  child.stdin.end(JSON.stringify({ ...job, mark }));
  child.stderr.pipe(process.stderr, { end: false });
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (!line.startsWith(mark)) return void (line && process.stderr.write(`${line}\n`));
    const event = JSON.parse(line.slice(mark.length)) as JobEvent;
    if (event.kind === 'progress') onProgress(event.message);
    else outcome = event;
  });
  const cancel = () => {
    child.kill('SIGINT');
    setTimeout(end, GRACE_MILLISECONDS).unref();
  };
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  const { exitCode, signal: killedBy } = await child.finally(() => signal.removeEventListener('abort', cancel));
  return (
    outcome ?? {
      kind: 'failed',
      message: `The job ended with ${killedBy ?? `status ${exitCode}`}, and gave no result.`,
    }
  );
}
