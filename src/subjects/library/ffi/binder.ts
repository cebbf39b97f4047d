import { writeFileSync } from 'node:fs';
import koffi, { type LibraryHandle } from 'koffi';
import { libraryThatNeeds } from '../../../targets/common/elf-stub.ts';
import { fileInMemory } from './libc.ts';

/**
 * Loads `dependent` so that its calls go to the `providers`. Loaded alone, it would bind to the first library of the
 * SONAME that it asks for, which may be the other width. Loaded for a library that needs them all, it looks for each
 * symbol in that library's dependencies, in their order.
 */
export function loadBoundTo(providers: readonly string[], dependent: string): LibraryHandle {
  // Never closed: the loader identifies a library by its path, so the descriptor's number must not be reused.
  const descriptor = fileInMemory('binder');
  writeFileSync(descriptor, libraryThatNeeds([...providers, dependent]));
  return koffi.load(`/proc/self/fd/${descriptor}`);
}
