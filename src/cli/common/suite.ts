import { resolve } from 'node:path';
import type { Suite } from '../../property/suite.ts';
import builtIn from '../../suite.ts';

const loaded = new Map<string, Promise<Suite>>();

/** Lends `use` the built-in suite, with the properties of these modules. Each is loaded once. */
export async function withSuite<T>(
  given: readonly string[] | undefined,
  use: (suite: Suite) => T | Promise<T>,
): Promise<T> {
  if (!given?.length) return use(builtIn);
  const { asOwnFault, withPropertyFiles } = await import('../../property-files.ts');
  const files = [...new Map(given.map((file) => [resolve(file), file])).values()];
  if (!loaded.has(files.join())) loaded.set(files.join(), withPropertyFiles(builtIn, files));
  return loaded
    .get(files.join())!
    .then(use)
    .catch((error) => Promise.reject(asOwnFault(error)));
}
