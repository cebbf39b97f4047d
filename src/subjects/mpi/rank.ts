import { writeSync } from 'node:fs';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import { createInterface } from 'node:readline';
import koffi from 'koffi';
import { threadLevelOf } from '../../model/distribution.ts';
import type { Observation } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { Counters } from '../library/ffi/counters.ts';
import { makeDisposable } from '../library/ffi/disposable.ts';
import { execute } from '../library/ffi/execute.ts';
import { Library } from '../library/ffi/library.ts';
import { startMpi, THREAD_LEVELS } from '../library/ffi/mpi.ts';
import { sendSanitizerReports } from '../library/ffi/sanitizer-output.ts';
import { printStackAtDeath } from '../library/ffi/stack-handler.ts';
import { CALLS_FROM_THREADS, type RankCase, type RankConfig, type RankEvent } from './protocol.ts';

// One rank of an MPI job. Between cases it sleeps on its socket, where MPI itself would spin.

const config = JSON.parse(Buffer.from(process.argv[2]!, 'base64url').toString()) as RankConfig;
const { host, port, token, library: files, mpi, level, watch } = config;
const pid = makeDisposable();
const watchFromNow = watch && koffi.load(watch, { global: true }).func('int watchFromNow(int)');
const { rank, ranks, handles, drain } = startMpi(mpi, level);
const counters = Counters.before([files]);
const library = new Library(files, handles);
if (!library.routine('dgraphInit')) throw new Error(library.whyAbsent('dgraphInit'));
counters?.take();

const socket = connect({ host, port, noDelay: true });
socket.on('error', ({ message, syscall }: NodeJS.ErrnoException) => {
  if (syscall !== 'connect' && syscall !== 'getaddrinfo') return;
  writeSync(
    2,
    `Rank ${rank} on ${hostname()} cannot report to scotch-check (${message}). Set SCOTCH_CHECK_MPI_HOST to an address that it can reach.\n`,
  );
});
// The launcher would mix the stacks of several ranks, so each goes to its own socket.
socket.on('connect', () => {
  const { fd } = (socket as unknown as { _handle: { fd: number } })._handle;
  printStackAtDeath(fd);
  if (files.sanitizer) sendSanitizerReports(files.sanitizer, fd);
});
const send = (event: RankEvent) => socket.write(`${JSON.stringify(event)}\n`);
const watcher = (routine: number) => routine >= 0 && send({ kind: 'calling', routine });
send({ kind: 'ready', token, rank, ranks, pid, facts: library.facts });
// MPI_Finalize is not called, since the job may be in any state when the supervisor disconnects.
socket.on('close', () => process.kill(pid, 'SIGKILL'));
createInterface({ input: socket })
  .on('error', () => undefined)
  .on('line', (line) => send({ kind: 'done', observation: counted(JSON.parse(line)) }));

function counted({ program, watched }: RankCase): Observation {
  if (watched !== undefined) counters?.watch(watched);
  const observation = run(program);
  const ran = counters?.take();
  // JSON would write a typed array as an object.
  return ran && observation.kind === 'returned'
    ? { ...observation, ran: { ...ran, edges: [...ran.edges] as never } }
    : observation;
}

function run(program: Program): Observation {
  drain();
  if (watchFromNow) watchFromNow(THREAD_LEVELS[threadLevelOf(program)]);
  const observation = execute(program, { library, watcher, isRank: true, inspect: 'each-call' });
  if (!watchFromNow || observation.kind !== 'returned') return observation;
  return { ...observation, values: { ...observation.values, [CALLS_FROM_THREADS]: watchFromNow(0) } };
}
