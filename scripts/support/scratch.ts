import tmp from 'tmp';

/** Does the work with an empty folder, which is then removed. */
export async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const { name, removeCallback } = tmp.dirSync({ prefix: 'scotch-check-figures', unsafeCleanup: true });
  try {
    return await work(name);
  } finally {
    removeCallback();
  }
}
