import { readSync, writeSync } from 'node:fs';
import { exitAtOnce, fork, reap, waitForEnd } from '../ffi/fork.ts';
import { makeDisposable } from '../ffi/libc.ts';
import { answer, prepareSearch } from './answer.ts';
import { DESCRIPTORS, type News, ORDERS, type Reply, type Request } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';

// A nursery loads Scotch and calls none of its algorithms. Each worker is a copy of it, and may die at any moment.

const mailbox = new ScratchFile(DESCRIPTORS.mailbox);

makeDisposable();
let worker = 0;
for (let order = nextOrder(); order !== undefined; order = nextOrder()) {
  if (order === process.pid) await serveOne(order);
  if (order !== ORDERS.fork && order !== ORDERS.forkForSearch) continue;
  if (worker) reap(worker);
  if (order === ORDERS.forkForSearch) await prepareSearch();
  worker = fork();
  if (worker === 0) await work().finally(() => exitAtOnce(1));
  tell({ kind: 'ended', pid: worker, end: waitForEnd(worker) });
}
if (worker) reap(worker);
exitAtOnce(0);

async function work(): Promise<void> {
  const pid = makeDisposable();
  tell({ kind: 'born', pid });
  for (let order = nextOrder(); order !== undefined; order = nextOrder()) if (order === pid) await serveOne(pid);
}

async function serveOne(pid: number): Promise<void> {
  const reply = await answer(mailbox.take() as Request).then(
    (value): Reply => ({ kind: 'answer', answer: value }),
    (error: Error): Reply => ({ kind: 'error', error }),
  );
  mailbox.put(reply);
  tell({ kind: 'replied', pid });
}

function nextOrder(): number | undefined {
  const order = new Int32Array(1);
  return readSync(DESCRIPTORS.line, order) === 0 ? undefined : order[0];
}

function tell(news: News): void {
  writeSync(DESCRIPTORS.line, `${JSON.stringify(news)}\n`);
}
