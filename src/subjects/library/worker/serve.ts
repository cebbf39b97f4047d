import { readSync, writeSync } from 'node:fs';
import { shortageIn } from '../../../support/machine-error.ts';
import { exitAtOnce, makeDisposable } from '../ffi/disposable.ts';
import { fork, reap, waitForEnd } from '../ffi/fork.ts';
import { answer, prepareSearch } from './answer.ts';
import { DESCRIPTORS, type News, ORDERS, type Reply, type Request } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';

// This process loads Scotch. It then serves requests itself, or forks a copy that does. A worker may die at any moment.

const mailbox = new ScratchFile(DESCRIPTORS.mailbox);

tell({ kind: 'ready', pid: makeDisposable() });
let copy = 0;
for (let order = nextOrder(); order !== undefined; order = nextOrder()) {
  if (order === process.pid) await serveOne(order).catch(tellOfShortage);
  if (order === ORDERS.fork || order === ORDERS.forkForSearch) await forkOne(order).catch(tellOfShortage);
}
if (copy) reap(copy);
exitAtOnce(0);

async function forkOne(order: number): Promise<void> {
  if (copy) reap(copy);
  if (order === ORDERS.forkForSearch) await prepareSearch();
  copy = fork();
  if (copy === 0) await work().finally(() => exitAtOnce(1));
  tell({ kind: 'ended', pid: copy, end: waitForEnd(copy) });
}

async function work(): Promise<void> {
  const pid = makeDisposable();
  tell({ kind: 'born', pid });
  for (let order = nextOrder(); order !== undefined; order = nextOrder())
    if (order === pid) await serveOne(pid).catch(tellOfShortage);
}

async function serveOne(pid: number): Promise<void> {
  const reply = await answer(mailbox.take() as Request).then(
    (value): Reply => ({ kind: 'answer', answer: value }),
    (error: Error): Reply | Promise<never> => (shortageIn(error) ? Promise.reject(error) : { kind: 'error', error }),
  );
  mailbox.put(reply);
  tell({ kind: 'replied', pid });
}

function tellOfShortage(error: unknown): void {
  const shortage = shortageIn(error);
  if (!shortage) throw error;
  tell({ kind: 'starved', problem: shortage.problem, fix: shortage.fix });
}

function nextOrder(): number | undefined {
  const order = new Int32Array(1);
  return readSync(DESCRIPTORS.line, order) === 0 ? undefined : order[0];
}

function tell(news: News): void {
  writeSync(DESCRIPTORS.line, `${JSON.stringify(news)}\n`);
}
