import { readSync, writeSync } from 'node:fs';
import { shortageIn } from '../../../support/machine-error.ts';
import { exitAtOnce, makeDisposable } from '../ffi/disposable.ts';
import { fork, reap, waitForEnd } from '../ffi/fork.ts';
import { answer, type TaskLoader } from './answer.ts';
import { DESCRIPTORS, FORK_ORDER, type News, type Reply, type Request } from './protocol.ts';
import { ScratchFile } from './scratch-file.ts';

const mailbox = new ScratchFile(DESCRIPTORS.mailbox);

/** The life of a process that loads Scotch. It serves requests itself, or forks a copy that does. It never returns. */
export async function serve(loadTask: TaskLoader): Promise<void> {
  tell({ kind: 'ready', pid: makeDisposable() });
  let copy = 0;
  const forkOne = async () => {
    if (copy) reap(copy);
    copy = fork();
    if (copy === 0) await serveAsCopy(loadTask).finally(() => exitAtOnce(1));
    tell({ kind: 'ended', pid: copy, end: waitForEnd(copy) });
  };
  for (let order = nextOrder(); order !== undefined; order = nextOrder()) {
    if (order === process.pid) await serveOne(order, loadTask).catch(tellOfShortage);
    if (order === FORK_ORDER) await forkOne().catch(tellOfShortage);
  }
  if (copy) reap(copy);
  exitAtOnce(0);
}

async function serveAsCopy(loadTask: TaskLoader): Promise<void> {
  const pid = makeDisposable();
  tell({ kind: 'born', pid });
  for (let order = nextOrder(); order !== undefined; order = nextOrder())
    if (order === pid) await serveOne(pid, loadTask).catch(tellOfShortage);
}

async function serveOne(pid: number, loadTask: TaskLoader): Promise<void> {
  const reply = await answer(mailbox.take() as Request, loadTask).then(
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
