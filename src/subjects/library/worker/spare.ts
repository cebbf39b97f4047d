import { WorkerProcess } from './worker-process.ts';

let spare: WorkerProcess | undefined;

/** The first process starts on another core while `work` loads its code and finds its target. */
export async function withSpareProcess<T>(work: () => Promise<T>): Promise<T> {
  spare = new WorkerProcess();
  try {
    return await work();
  } finally {
    spare?.close();
    spare = undefined;
  }
}

/** `sanitizer` is the runtime library of a sanitizer build, which the spare has started without. */
export function newWorkerProcess(sanitizer: string | undefined): WorkerProcess {
  const ready = sanitizer ? undefined : spare;
  if (ready) spare = undefined;
  return ready ?? new WorkerProcess(sanitizer);
}
