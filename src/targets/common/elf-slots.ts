import { readPieces, records, sectionsOf, word } from './elf.ts';

/** Where a library keeps the address of a function that the loader has found for it. */
export interface Slot {
  readonly name: string;
  /** From the library's start. */
  readonly offset: number;
  /** The loader makes its page read-only. */
  readonly isProtected: boolean;
}

const SIZE = { header: 64, segment: 56 };
const CELLS = { relocation: 6, symbol: 6 };
const RELOCATIONS = 4;
const READ_ONLY_AFTER_RELOCATION = 0x6474e552;
/** The relocations of x86-64 that store a symbol's address: in data, for its address, and for calls of it. */
const STORES_ADDRESS = [1, 6, 7];

export const PAGE_BYTES = 4096;

/** The slots through which a library for x86-64 reaches these functions. */
export function slotsFor(path: string, functions: readonly string[]): Slot[] {
  return readPieces(path, (_, read) => {
    const header = read(0, SIZE.header);
    const segments = records(read(word(header, 32), header.readUInt16LE(56) * SIZE.segment), SIZE.segment);
    const relro = segments.find((segment) => segment.readUInt32LE(0) === READ_ONLY_AFTER_RELOCATION);
    // The loader leaves the last page writable if the segment ends within it.
    const [from, to] = relro ? [word(relro, 16), pageOf(word(relro, 16) + word(relro, 40))] : [0, 0];
    const { sections, contentOf } = sectionsOf(header, read);
    const linked = (section: Buffer | undefined) => section && sections[section.readUInt32LE(40)];
    const slots: Slot[] = [];
    for (const section of sections.filter((one) => one.readUInt32LE(4) === RELOCATIONS && one.readUInt32LE(40) > 0)) {
      const relocations = cellsOf(contentOf(section));
      const symbols = cellsOf(contentOf(linked(section)));
      const names = placesOf(functions, contentOf(linked(linked(section))));
      for (let at = 0; at < relocations.length; at += CELLS.relocation) {
        const name = names.get(symbols[CELLS.symbol * relocations[at + 3]!]!);
        if (!name || !STORES_ADDRESS.includes(relocations[at + 2]!)) continue;
        const offset = relocations[at]!;
        slots.push({ name, offset, isProtected: offset >= pageOf(from) && offset < to });
      }
    }
    return slots;
  });
}

/** Each new worker reads thousands of entries, and these are far faster than a buffer's methods. */
function cellsOf({ buffer, byteOffset, length }: Buffer): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** Where each name stands in a table of strings. It may be the end of a longer one. */
function placesOf(names: readonly string[], table: Buffer): Map<number, string> {
  const places = new Map<number, string>();
  for (const name of names)
    for (let at = table.indexOf(`${name}\0`); at >= 0; at = table.indexOf(`${name}\0`, at + 1)) places.set(at, name);
  return places;
}

export function pageOf(address: number): number {
  return address - (address % PAGE_BYTES);
}
