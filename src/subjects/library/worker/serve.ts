import { readSync, writeSync } from 'node:fs';
import { shortageIn } from '../../../support/machine-error.ts';
import { exitAtOnce, makeDisposable } from '../ffi/disposable.ts';
import { fork, reap, waitForEnd } from '../ffi/fork.ts';
import { printStackAtDeath } from '../ffi/stack-handler.ts';
import { answer, type TaskLoader } from './answer.ts';
import { DESCRIPTORS, FORK_COMMAND, type Reply, type Request, type WorkerEvent } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';

const mailbox = new ScratchFile(DESCRIPTORS.mailbox);

/** The main loop of a process that loads Scotch. It serves requests, or forks a copy that does. It never returns. */
export async function serve(loadTask: TaskLoader): Promise<void> {
  printStackAtDeath(DESCRIPTORS.output);
  send({ kind: 'ready', pid: makeDisposable() });
  let copy = 0;
  const forkOne = async () => {
    if (copy) reap(copy);
    copy = fork();
    if (copy === 0) await serveAsCopy(loadTask).finally(() => exitAtOnce(1));
    send({ kind: 'ended', pid: copy, end: waitForEnd(copy) });
  };
  for (let command = nextCommand(); command !== undefined; command = nextCommand()) {
    if (command === process.pid) await serveOne(command, loadTask).catch(sendShortage);
    if (command === FORK_COMMAND) await forkOne().catch(sendShortage);
  }
  if (copy) reap(copy);
  exitAtOnce(0);
}

async function serveAsCopy(loadTask: TaskLoader): Promise<void> {
  const pid = makeDisposable();
  send({ kind: 'forked', pid });
  for (let command = nextCommand(); command !== undefined; command = nextCommand())
    if (command === pid) await serveOne(pid, loadTask).catch(sendShortage);
}

async function serveOne(pid: number, loadTask: TaskLoader): Promise<void> {
  const reply = await answer(mailbox.take() as Request, loadTask).then(
    (value): Reply => ({ kind: 'answer', answer: value }),
    (error: Error): Reply | Promise<never> => (shortageIn(error) ? Promise.reject(error) : { kind: 'error', error }),
  );
  mailbox.put(reply);
  send({ kind: 'replied', pid });
}

function sendShortage(error: unknown): void {
  const shortage = shortageIn(error);
  if (!shortage) throw error;
  send({ kind: 'shortage', problem: shortage.problem, fix: shortage.fix });
}

function nextCommand(): number | undefined {
  const command = new Int32Array(1);
  return readSync(DESCRIPTORS.pipe, command) === 0 ? undefined : command[0];
}

function send(event: WorkerEvent): void {
  writeSync(DESCRIPTORS.pipe, `${JSON.stringify(event)}\n`);
}
