import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import koffi from 'koffi';
import type { Unsupported, Value } from '../../../model/observation.ts';
import type { Fact } from '../../../model/program.ts';
import { groupedBy } from '../../../support/grouped.ts';
import { definedIn } from '../../../targets/common/elf.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { addressOf, wholeProcess } from './libc.ts';
import type { Library } from './library.ts';

const HEADERS = {
  header: 'scotch.h',
  fortranHeader: 'scotchf.h',
  parallelHeader: 'ptscotch.h',
  parallelFortranHeader: 'ptscotchf.h',
} as const;

type HeaderFact = keyof typeof HEADERS;

/** Why the build has no such fact, if it has none. */
export function obstacleToFact(fact: Fact, { files, facts }: Library): Unsupported | undefined {
  if (isHeader(fact) && !headerFile(fact, files))
    return { kind: 'unsupported', reason: `no ${HEADERS[fact]} was found for this library` };
  if (fact === 'signatures') return { kind: 'unsupported', reason: 'it needs a binding: target', byDesign: true };
  if (fact === 'suffix' && !facts.suffix)
    return { kind: 'unsupported', reason: 'the build has no suffix', byDesign: true };
  if (fact === 'suffixFailure' && files.suffixFailure === undefined)
    return { kind: 'unsupported', reason: 'the library is prebuilt', byDesign: true };
  if (/unrecorded/i.test(fact) && files.archive)
    return { kind: 'unsupported', reason: 'a static library records no dependency', byDesign: true };
  if (/unrecorded/i.test(fact) && files.build)
    return { kind: 'unsupported', reason: 'it was linked with our own flags: give a cmake: target', byDesign: true };
  return undefined;
}

export function factOf(fact: Fact, library: Library, other: Library | undefined): Value {
  const { files } = library;
  if (isHeader(fact)) return readFileSync(headerFile(fact, files)!, 'latin1');
  switch (fact) {
    case 'signatures':
      return null;
    case 'suffix':
      return library.facts.suffix;
    case 'suffixFailure':
      return files.suffixFailure!;
    case 'exports':
      return library.exports().join(' ');
    case 'otherExports':
      return other?.facts.suffix ? other.exports().join(' ') : null;
    case 'parallelExports':
      return definedIn(files.parallel!.files).join(' ');
    case 'otherParallelExports':
      return files.parallel!.otherWidth ? definedIn(files.parallel!.otherWidth).join(' ') : null;
    case 'unrecorded': {
      const { metis3, metis5, esmumps } = files.layers ?? {};
      return unrecordedText(library, [files.wrapped ?? files.path, metis3, metis5, esmumps]);
    }
    case 'parallelUnrecorded':
      return unrecordedText(library, [files.parallel!.files.at(-1), files.layers!.parmetis]);
  }
}

function isHeader(fact: Fact): fact is HeaderFact {
  return fact in HEADERS;
}

/** A Fortran header lies beside its C header. */
function headerFile(fact: HeaderFact, { header, parallel }: LibraryFiles): string | undefined {
  const inC = fact.startsWith('parallel') ? parallel?.header : header;
  if (!inC || !/fortran/i.test(fact)) return inC;
  return [basename(inC).replace('scotch', 'scotchf'), HEADERS[fact]]
    .map((name) => join(dirname(inC), name))
    .find(existsSync);
}

function unrecordedText(library: Library, paths: readonly (string | undefined)[]): string {
  const ofFile = (path: string) =>
    groupedBy(library.unrecordedIn(path), providerOf).map((symbols) =>
      [basename(path), providerOf(symbols[0]!), symbols.join(' ')].join('\t'),
    );
  return paths.flatMap((path) => (path ? ofFile(path) : [])).join('\n');
}

/** The name of the library in which this process found the symbol, if it is one that all others can see. */
function providerOf(symbol: string): string {
  const address = addressOf(wholeProcess, symbol);
  const info = new BigUint64Array(4);
  const isFound = address !== undefined && wholeProcess.func('int dladdr(uintptr_t, void *)')(address, info) !== 0;
  return isFound ? basename(koffi.decode.string(info[0]!)) : '';
}
