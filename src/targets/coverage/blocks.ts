import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Block, EDGES_PER_BLOCK } from '../../model/blocks.ts';
import { plainName } from '../../model/death.ts';
import { aptInstallCommand } from '../common/programs.ts';
import { runTool, type ToolContext } from '../common/run-tool.ts';
import { firstSlotOf, PROBED_LIBRARIES } from './slots.ts';

const FUNCTION = /^[0-9a-f]+ <(.+)>:$/;
const PLACE = /^(\S.*):(\d+)(?: \(discriminator \d+\))?$/;
const INSTRUCTION = /^ *([0-9a-f]+):\t(.*)$/;
const PROBE = /^(callq?|bl|jal)\s.*<__sanitizer_cov_trace_pc>$/;
/** Those of x86-64 and of arm64. */
const BRANCH = /^(notrack +|bnd +)?(j[a-z]+|retq?|br?|b\.\w+|[ct]bn?z)(\s|$)/;

/** The blocks of the instrumented libraries in a folder. */
export async function readBlocks(context: ToolContext, folder: string): Promise<Block[]> {
  const fix = `Install binutils: ${aptInstallCommand(['binutils'])}`;
  const read = async (library: string) => {
    const file = join(folder, `lib${library}.so`);
    if (!existsSync(file)) return [];
    const listing = await runTool(context, ['objdump', '-dl', '--no-show-raw-insn', '-j', '.text', file], { fix });
    return blocksIn(listing, firstSlotOf(library));
  };
  return (await Promise.all(PROBED_LIBRARIES.map(read))).flat();
}

/**
 * Reads what `objdump -dl` prints. A block has the lines from its probe to its first branch. Code between a branch and
 * the next probe, such as the jump of a `break`, runs without a trace, so no block claims it.
 */
export function blocksIn(listing: string, firstSlot: number): Block[] {
  const blocks: (Block & { lines: number[] })[] = [];
  let name = '';
  let place = { file: '', line: 0 };
  let current: (typeof blocks)[number] | undefined;
  let isAfterProbe = false;
  for (const text of listing.split('\n')) {
    const [, address, instruction] = INSTRUCTION.exec(text) ?? [];
    if (instruction === undefined) {
      const [, path, line] = PLACE.exec(text) ?? [];
      if (path) place = { file: posix.normalize(path).replace(/^(.*\/)?src\//, ''), line: Number(line) };
      const [, symbol] = FUNCTION.exec(text) ?? [];
      if (symbol) [name, current] = [plainName(symbol), undefined];
      continue;
    }
    if (isAfterProbe) {
      const returnsTo = firstSlot + Number.parseInt(address!, 16);
      current = { slot: returnsTo - (returnsTo % EDGES_PER_BLOCK), function: name, file: place.file, lines: [] };
      blocks.push(current);
    }
    isAfterProbe = PROBE.test(instruction);
    if (!isAfterProbe && current?.file === place.file && !current.lines.includes(place.line))
      current.lines.push(place.line);
    if (BRANCH.test(instruction)) current = undefined;
  }
  return blocks;
}
