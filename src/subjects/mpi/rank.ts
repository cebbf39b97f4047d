import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { makeDisposable } from '../library/ffi/disposable.ts';
import { execute } from '../library/ffi/execute.ts';
import { Library } from '../library/ffi/library.ts';
import { startMpi } from '../library/ffi/mpi.ts';
import { sendSanitizerReports } from '../library/ffi/sanitizer-output.ts';
import { printStackAtDeath } from '../library/ffi/stack-handler.ts';
import { CONFIG_VARIABLE, type RankConfig, type RankEvent } from './protocol.ts';

// One rank of an MPI job. Between cases it sleeps on its socket, where MPI itself would spin.

const { host, port, token, library: files, mpi } = JSON.parse(process.env[CONFIG_VARIABLE]!) as RankConfig;
const pid = makeDisposable();
const { rank, ranks, handles } = startMpi(mpi);
const library = new Library(files, handles);
if (!library.routine('dgraphInit')) throw new Error(library.whyAbsent('dgraphInit'));

const socket = connect({ host, port, noDelay: true });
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
  .on('line', (line) =>
    send({
      kind: 'done',
      observation: execute(JSON.parse(line), { library, watcher, isRank: true, inspect: 'each-call' }),
    }),
  );
