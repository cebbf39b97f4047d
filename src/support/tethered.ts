import { execa } from 'execa';
import { limitsInForce } from './limits.ts';
import { MachineError } from './machine-error.ts';

// Descriptor 3 closes even when this process is killed outright, which no signal handler would notice.
const TETHER = `
folder=$1; shift
(read -r _ <&3; [ -z "$folder" ] || { kill -s KILL $$; rm -rf "$folder"; }; kill -s KILL 0) </dev/null >/dev/null 2>&1 &
ulimit -c 0
exec "$@" 3<&-`;

/** Starts a program in a process group of its own, which cannot outlive this process. `end` kills the group, and removes `folder`. */
export function startTethered(
  command: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
  folder = '',
) {
  const child = execa('/bin/sh', ['-c', TETHER, 'sh', folder, ...command], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    env,
    buffer: false,
    reject: false,
    detached: true,
  });
  // If the system refuses to start the process, it has no id, and the error itself only arrives asynchronously.
  if (child.pid === undefined) {
    throw new MachineError(
      `scotch-check ran out of processes or open files: it cannot start ${command[0]} (${limitsInForce()}).`,
      'Raise the limits (ulimit -u, ulimit -n), or lower --jobs.',
    );
  }
  const end = () => (child.stdio as readonly unknown[] as readonly { destroy(): void }[])[3]!.destroy();
  child.on('exit', end);
  child.stdin.on('error', () => undefined);
  return { child, end };
}
