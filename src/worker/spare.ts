import { Nursery } from './nursery.ts';

let spare: Nursery | undefined;

/** A nursery starts on another core while `work` loads its code and finds its target. */
export async function withSpareNursery<T>(work: () => Promise<T>): Promise<T> {
  spare = new Nursery();
  try {
    return await work();
  } finally {
    spare?.close();
    spare = undefined;
  }
}

/** `sanitizer` is the runtime library of a sanitizer build, which the spare has started without. */
export function newNursery(sanitizer: string | undefined): Nursery {
  const ready = sanitizer ? undefined : spare;
  if (ready) spare = undefined;
  return ready ?? new Nursery(sanitizer);
}
