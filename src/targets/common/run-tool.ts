import { basename } from 'node:path';
import { shortageIn, shortageNamedIn } from '../../support/machine-error.ts';
import { UserError } from '../../support/user-error.ts';
import type { Workspace } from './supply.ts';

export interface ToolOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export type ToolOutcome =
  | { readonly kind: 'succeeded'; readonly stdout: string; readonly lastOutput: string }
  | { readonly kind: 'failed'; readonly lastOutput: string; readonly output: string };

export type ToolContext = Pick<Workspace, 'scratch' | 'signal'>;

export type Command = readonly [string, ...string[]];

/** Runs a program to its end, and gives its output. Its failure is a UserError that ends with `fix`. */
export async function runTool(context: ToolContext, command: Command, options: ToolOptions & { fix: string }) {
  const outcome = await tryTool(context, command, options);
  if (outcome.kind === 'succeeded') return outcome.stdout;
  throw new UserError(`${basename(command[0])} failed:\n${outcome.lastOutput}`, options.fix);
}

/** Runs a program in a process group of its own, which ends when the signal fires or this process dies. */
export async function tryTool(context: ToolContext, command: Command, options: ToolOptions = {}): Promise<ToolOutcome> {
  const { execa } = await import('execa');
  const { signal, scratch } = context;
  signal.throwIfAborted();
  const child = execa('/bin/sh', ['-c', WATCHDOG, 'sh', ...command], {
    cwd: options.cwd ?? scratch,
    // A killed compiler cannot remove its temporary files, so they go in the scratch folder, which we remove.
    env: { LC_ALL: 'C', TMPDIR: scratch, ...options.env },
    detached: true,
    reject: false,
  });
  const stop = () => child.stdin?.destroy();
  signal.addEventListener('abort', stop);
  const result = await child;
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();
  const output = result.stderr || result.stdout || result.shortMessage || '';
  const lastOutput = lastLines(output);
  if (result.exitCode === 0) return { kind: 'succeeded', stdout: result.stdout, lastOutput };
  const shortage = shortageIn(result.cause) ?? shortageNamedIn(output, basename(command[0]));
  if (shortage) throw shortage;
  return { kind: 'failed', lastOutput, output };
}

// Standard input closes even when this process is killed outright, which no signal handler would notice.
const WATCHDOG = `
exec 3<&0 </dev/null
(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 &
watchdog=$!
"$@" 3<&-
status=$?
kill "$watchdog"
wait "$watchdog" 2>/dev/null
exit "$status"`;

function lastLines(output: string): string {
  return output.trim().split('\n').slice(-12).join('\n').replace(/^/gm, '  ');
}
