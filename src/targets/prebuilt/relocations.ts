import { MACHINES, nameAt, records, word } from '../common/elf.ts';

const SIZE = { magic: 8, member: 60, section: 64, relocation: 24, symbol: 24 };
const RELOCATIONS = 4;
const RELOCATION = { distance: 2, throughTable: 9 };
const OPCODE = { address: 0x8d, load: 0x8b };

/** Open MPI's communicators, datatypes and operations, which are known by their addresses. */
const HANDLE = /^ompi_/;

/**
 * Changes an archive in place. On x86-64, code that was compiled for a program takes the address of another library's
 * object at a fixed distance from itself, which a shared library cannot. Each such instruction becomes the one that
 * -fPIC gives, which has the same length and loads the address from a table.
 */
export function loadHandlesFromTable(archive: Buffer): void {
  for (let at = SIZE.magic; at + SIZE.member <= archive.length; ) {
    const start = at + SIZE.member;
    const size = Number(archive.toString('latin1', at + 48, at + 58));
    const member = archive.subarray(start, start + size);
    if (member.toString('latin1', 0, 4) === '\x7fELF' && member.readUInt16LE(18) === MACHINES.x64) rewrite(member);
    at = start + Math.max(size + (size % 2), 0);
  }
}

function rewrite(object: Buffer): void {
  const sections = records(object.subarray(word(object, 40)), SIZE.section).slice(0, object.readUInt16LE(60));
  const contentOf = (section: Buffer) => object.subarray(word(section, 24), word(section, 24) + word(section, 32));
  const named = (section: Buffer, field: number) => {
    const other = sections[section.readUInt32LE(field)];
    if (!other) throw new RangeError('a section is missing');
    return other;
  };
  for (const section of sections.filter((one) => one.readUInt32LE(4) === RELOCATIONS)) {
    const symbols = contentOf(named(section, 40));
    const names = contentOf(named(named(section, 40), 40)).toString('latin1');
    const code = contentOf(named(section, 44));
    for (const relocation of records(contentOf(section), SIZE.relocation)) {
      const opcodeAt = word(relocation, 0) - 2;
      if (relocation.readUInt32LE(8) !== RELOCATION.distance || code[opcodeAt] !== OPCODE.address) continue;
      const symbol = nameAt(names, symbols.readUInt32LE(SIZE.symbol * relocation.readUInt32LE(12)));
      // Any other addend points into the object, and not at it.
      if (!HANDLE.test(symbol) || relocation.readBigInt64LE(16) !== -4n) continue;
      code[opcodeAt] = OPCODE.load;
      relocation.writeUInt32LE(RELOCATION.throughTable, 8);
    }
  }
}
