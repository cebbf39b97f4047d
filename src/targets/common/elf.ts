import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';

/** What a shared library tells the dynamic loader. */
export interface DynamicInfo {
  readonly defined: ReadonlySet<string>;
  readonly undefined: ReadonlySet<string>;
  /** The undefined symbols that must be found, and that no version ties to a library. */
  readonly loose: ReadonlySet<string>;
  /** Of the defined symbols, from the library's start. */
  readonly addresses: ReadonlyMap<string, number>;
  readonly needed: readonly string[];
  readonly soname?: string;
  readonly runPath: readonly string[];
}

export type ElfReading =
  | ({ readonly kind: 'shared' } & DynamicInfo)
  | { readonly kind: 'not-elf' | 'archive' | 'foreign' | 'not-shared' | 'damaged' };

/** Gives exactly `length` bytes, or throws a RangeError. */
type Read = (offset: number, length: number) => Buffer;

export const MACHINES: Partial<Record<string, number>> = { x64: 62, arm64: 183, ppc64: 21, riscv64: 243, loong64: 258 };
export const SHARED_OBJECT = 3;
const SECTION = { size: 64, dynamic: 6, dynamicSymbols: 11, versions: 0x6fffffff };
const WEAK = 2;
export const TAG = { needed: 1, soname: 14, rpath: 15, runPath: 29, flags: 0x6ffffffb };
const EXECUTABLE_FLAG = 0x08000000;

/** Reads a 64-bit little-endian library for this processor without loading it. */
export function readElf(path: string): ElfReading {
  return readPieces(path, parseElf);
}

/** Lets `parse` read those parts of a file that it needs. */
export function readPieces<Result>(path: string, parse: (size: number, read: Read) => Result): Result {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    return parse(size, (offset, length) => {
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, offset);
      return bytes;
    });
  } finally {
    closeSync(descriptor);
  }
}

/** Never asks `readBytes` for anything beyond `size`, whatever the file claims. */
export function parseElf(size: number, readBytes: Read): ElfReading {
  const read: Read = (offset, length) => {
    if (offset + length > size) throw new RangeError('beyond the end of the file');
    return readBytes(offset, length);
  };
  const header = read(0, Math.min(size, 64));
  if (/^!<(arch|thin)>\n/.test(header.toString('latin1'))) return { kind: 'archive' };
  if (header.toString('latin1', 0, 4) !== '\x7fELF') return { kind: 'not-elf' };
  try {
    const native = header.readUInt16LE(18) === MACHINES[process.arch] && header[4] === 2 && header[5] === 1;
    if (!native) return { kind: 'foreign' };
    return header.readUInt16LE(16) === SHARED_OBJECT ? readDynamicInfo(header, read) : { kind: 'not-shared' };
  } catch (error) {
    if (error instanceof RangeError) return { kind: 'damaged' };
    throw error;
  }
}

function readDynamicInfo(header: Buffer, read: Read): ElfReading {
  const { sections, contentOf } = sectionsOf(header, read);
  const sectionOf = (type: number) => sections.find((candidate) => candidate.readUInt32LE(4) === type);
  const table = (type: number) => {
    const section = sectionOf(type);
    return { bytes: contentOf(section), names: contentOf(sections[section!.readUInt32LE(40)]).toString('latin1') };
  };

  const dynamic = table(SECTION.dynamic);
  const entries = records(dynamic.bytes, 16);
  const values = (tag: number) => entries.filter((entry) => word(entry, 0) === tag).map((entry) => word(entry, 8));
  const paths = (tag: number) => values(tag).map((at) => Buffer.from(nameAt(dynamic.names, at), 'latin1').toString());
  if (values(TAG.flags).some((flags) => flags & EXECUTABLE_FLAG)) return { kind: 'not-shared' };

  const { bytes, names } = table(SECTION.dynamicSymbols);
  const symbols = { defined: new Set<string>(), undefined: new Set<string>(), loose: new Set<string>() };
  const versions = sectionOf(SECTION.versions) && contentOf(sectionOf(SECTION.versions));
  const addresses = new Map<string, number>();
  for (let at = 24; at < bytes.length; at += 24) {
    const name = nameAt(names, bytes.readUInt32LE(at));
    const isDefined = bytes.readUInt16LE(at + 6) !== 0;
    if (name) symbols[isDefined ? 'defined' : 'undefined'].add(name);
    const hasVersion = versions && versions.readUInt16LE(at / 12) > 1;
    if (name && !isDefined && !hasVersion && bytes.readUInt8(at + 4) >> 4 !== WEAK) symbols.loose.add(name);
    addresses.set(name, word(bytes, at + 8));
  }
  const runPath = [...paths(TAG.runPath), ...paths(TAG.rpath)].flatMap((list) => list.split(':'));
  return { kind: 'shared', ...symbols, addresses, needed: paths(TAG.needed), soname: paths(TAG.soname)[0], runPath };
}

export function sectionsOf(header: Buffer, read: Read) {
  const sections = records(read(word(header, 40), header.readUInt16LE(60) * SECTION.size), SECTION.size);
  const contentOf = (section: Buffer | undefined) => {
    if (!section) throw new RangeError('a section is missing');
    return read(word(section, 24), word(section, 32));
  };
  return { sections, contentOf };
}

export function records(bytes: Buffer, size: number): Buffer[] {
  return Array.from({ length: Math.floor(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
}

export function word(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset));
}

export function nameAt(names: string, offset: number): string {
  const end = names.indexOf('\0', offset);
  if (end < 0) throw new RangeError('a name has no end');
  return names.slice(offset, end);
}

export function addressesIn(path: string): DynamicInfo['addresses'] {
  const reading = existsSync(path) ? readElf(path) : undefined;
  return reading?.kind === 'shared' ? reading.addresses : new Map();
}

/** The symbols that these files define, each once and in order. */
export function definedIn(paths: readonly (string | undefined)[]): string[] {
  const names = paths.flatMap((path) => {
    const reading = path === undefined ? undefined : readElf(path);
    return reading?.kind === 'shared' ? [...reading.defined] : [];
  });
  return [...new Set(names)].sort();
}
