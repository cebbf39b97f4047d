import { readFileSync } from 'node:fs';
import type { Unsupported, Value } from '../../../model/observation.ts';
import type { Fact } from '../../../model/program.ts';
import { definedIn } from '../../../targets/common/elf.ts';
import type { Library } from './library.ts';

/** Why the build has no such fact, if it has none. */
export function obstacleToFact(fact: Fact, library: Library): Unsupported | undefined {
  if (fact === 'header' && !library.files.header)
    return { kind: 'unsupported', reason: 'no scotch.h was found for this library' };
  if (fact === 'parallelHeader' && !library.files.parallel?.header)
    return { kind: 'unsupported', reason: 'no ptscotch.h was found for this library' };
  if (fact === 'suffix' && !library.facts.suffix)
    return { kind: 'unsupported', reason: 'the build has no suffix', byDesign: true };
  if (fact === 'suffixFailure' && library.files.suffixFailure === undefined)
    return { kind: 'unsupported', reason: 'the library is prebuilt', byDesign: true };
  return undefined;
}

export function factOf(fact: Fact, library: Library, other: Library | undefined): Value {
  switch (fact) {
    case 'header':
      return readFileSync(library.files.header!, 'latin1');
    case 'suffix':
      return library.facts.suffix;
    case 'suffixFailure':
      return library.files.suffixFailure!;
    case 'exports':
      return library.exports().join(' ');
    case 'otherExports':
      return other?.facts.suffix ? other.exports().join(' ') : null;
    case 'parallelHeader':
      return readFileSync(library.files.parallel!.header!, 'latin1');
    case 'parallelExports':
      return definedIn(library.files.parallel!.files).join(' ');
    case 'otherParallelExports': {
      const files = library.files.parallel!.otherWidth;
      return files ? definedIn(files).join(' ') : null;
    }
  }
}
