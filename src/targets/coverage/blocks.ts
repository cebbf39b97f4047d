import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Block, EDGES_PER_BLOCK } from '../../model/blocks.ts';
import { plainName } from '../../model/death.ts';
import { aptInstallCommand } from '../common/programs.ts';
import { runTool, type ToolContext } from '../common/run-tool.ts';
import { FIRST_SLOTS } from './slots.ts';

/** Part of the name of each cache entry that holds blocks, so that a list from another version is never read. */
export const BLOCKS_FORMAT = 2;

const FUNCTION = /^[0-9a-f]+ <(.+)>:$/;
const PLACE = /^(\S.*):(\d+)(?: \(discriminator \d+\))?$/;
const INSTRUCTION = /^ *([0-9a-f]+):\t(.*)$/;
const PROBE = /^(callq?|bl|jal)\s.*<__sanitizer_cov_trace_pc>$/;
/** Those of x86-64 and of arm64. */
const BRANCH = /^(notrack +|bnd +)?(j[a-z]+|retq?|br?|b\.\w+|[ct]bn?z)(\s|$)/;
const JUMP = /^(jmpq?|b)\s/;
const TARGET = /\s([0-9a-f]+) <.*>$/;
/** A sanitizer's check jumps over such a call, which does not return. That is no end of a block. */
const REPORT = /<__(asan_report|ubsan_handle)_/;
const LONGEST_CHECK = 24;
/** How many jumps are followed on the way to a probe. */
const MOST_JUMPS = 4;

/** The blocks of the instrumented libraries in a folder. */
export async function readBlocks(context: ToolContext, folder: string): Promise<Block[]> {
  const fix = `Install binutils: ${aptInstallCommand(['binutils'])}`;
  const read = async ([library, firstSlot]: [string, number]) => {
    const file = join(folder, `lib${library}.so`);
    if (!existsSync(file)) return [];
    const listing = await runTool(context, ['objdump', '-dl', '--no-show-raw-insn', '-j', '.text', file], { fix });
    return blocksIn(listing, firstSlot);
  };
  return (await Promise.all(Object.entries(FIRST_SLOTS).map(read))).flat();
}

interface Instruction {
  readonly address: number;
  readonly text: string;
  readonly function: string;
  readonly file: string;
  readonly line: number;
}

/**
 * Reads what `objdump -dl` prints. A block has the lines from its probe to its first branch. Code between a branch and
 * the next probe, such as the jump of a `break`, runs without a trace, so no block claims it.
 */
function blocksIn(listing: string, firstSlot: number): Block[] {
  const code = instructionsIn(listing);
  const places = new Map(code.map(({ address }, at) => [address, at]));
  const targetOf = (at: number) => places.get(Number.parseInt(TARGET.exec(code[at]!.text)?.[1] ?? '', 16));
  const slotAfter = (probe: number) =>
    EDGES_PER_BLOCK * Math.floor((firstSlot + code[probe + 1]!.address) / EDGES_PER_BLOCK);
  const isReportBefore = (at: number, target = at) => {
    const skipped = code.slice(at + 1, Math.min(target, at + LONGEST_CHECK));
    return REPORT.test(skipped.at(-1)?.text ?? '') && !skipped.some(({ text }) => PROBE.test(text));
  };
  const isEnd = (at: number) =>
    code[at + 1]?.function !== code[at]!.function ||
    PROBE.test(code[at]!.text) ||
    (BRANCH.test(code[at]!.text) && !isReportBefore(at, targetOf(at)));
  const endFrom = (start: number) => {
    let at = start;
    while (!isEnd(at)) at++;
    return at;
  };
  const slotFrom = (start: number | undefined, jumps = MOST_JUMPS): number[] => {
    if (start === undefined || start >= code.length || jumps === 0) return [];
    const end = endFrom(start);
    if (PROBE.test(code[end]!.text)) return [slotAfter(end)];
    return JUMP.test(code[end]!.text) ? slotFrom(targetOf(end), jumps - 1) : [];
  };
  return [...code.keys()]
    .filter((at) => PROBE.test(code[at]!.text))
    .map((probe) => {
      const { function: name, file } = code[probe + 1]!;
      const end = endFrom(probe + 1);
      const own = code.slice(probe + 1, end + 1).filter((one) => one.file === file && !PROBE.test(one.text));
      const isTest = BRANCH.test(code[end]!.text) && !JUMP.test(code[end]!.text) && targetOf(end) !== undefined;
      const choices = isTest ? [...slotFrom(end + 1), ...slotFrom(targetOf(end))] : [];
      return {
        slot: slotAfter(probe),
        function: name,
        file,
        lines: [...new Set(own.map(({ line }) => line))],
        choices,
      };
    });
}

function instructionsIn(listing: string): Instruction[] {
  const code: Instruction[] = [];
  let name = '';
  let place = { file: '', line: 0 };
  for (const printed of listing.split('\n')) {
    const [, address, text] = INSTRUCTION.exec(printed) ?? [];
    const [, path, line] = (text === undefined && PLACE.exec(printed)) || [];
    const [, symbol] = FUNCTION.exec(printed) ?? [];
    if (text !== undefined) code.push({ address: Number.parseInt(address!, 16), text, function: name, ...place });
    if (path) place = { file: posix.normalize(path).replace(/^(.*\/)?src\//, ''), line: Number(line) };
    if (symbol) name = plainName(symbol);
  }
  return code;
}
