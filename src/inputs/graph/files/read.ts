import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeInPieces, decodeText } from '../../../support/decode.ts';
import { rethrowShortage } from '../../../support/machine-error.ts';
import { messageOf, UserError } from '../../../support/user-error.ts';
import { parseChaco } from './chaco.ts';
import { parseMatrixMarket } from './matrix-market.ts';
import type { ParsedGraph } from './parsed.ts';
import { FileProblem, Scanner } from './scanner.ts';
import { parseScotch } from './scotch.ts';

const MOST_BYTES = 1024 ** 3;
const FORMATS_READ = 'Give --graph a Scotch (.grf), Chaco/METIS or Matrix Market file, gzipped or not.';

const SCOTCH = { name: 'a Scotch graph', parse: parseScotch };
const CHACO = { name: 'a Chaco/METIS graph', parse: parseChaco };
const MATRIX_MARKET = { name: 'a Matrix Market file', parse: parseMatrixMarket };

/** By their first bytes. */
const OTHER_ARCHIVES = { '425a68': 'bzip2', fd377a: 'xz', '504b03': 'zip', '28b52f': 'zstd' };

/** Reads a user's graph, or says on which line it is broken and why. */
export function readGraphFile(file: string): ParsedGraph {
  const bytes = plainBytes(file);
  const format = formatOf(file, bytes);
  try {
    return format.parse(new Scanner(decodeInPieces(bytes)));
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    throw new UserError(
      `${file}, line ${error.line}: ${error.message}.`,
      `It was read as ${format.name}. Mend that line, or give another file.`,
    );
  }
}

/** The contents decide where they can, since such files often have no extension or a wrong one. */
function formatOf(file: string, bytes: Buffer): typeof SCOTCH {
  if (/^\s*%%?matrixmarket/i.test(decodeText(bytes.subarray(0, 8192)))) return MATRIX_MARKET;
  const scanner = new Scanner(decodeInPieces(bytes));
  if (!scanner.skipToWord()) throw new UserError(`${file} is empty.`, FORMATS_READ);
  if (/\.(mtx|mm)(\.gz)?$/i.test(file)) return MATRIX_MARKET;
  return scanner.word() === '0' || /\.(grf|src|msh|dgr)(\.gz)?$/i.test(file) ? SCOTCH : CHACO;
}

function plainBytes(file: string): Buffer {
  const bytes = unpacked(file);
  const archive = OTHER_ARCHIVES[bytes.toString('hex', 0, 3) as keyof typeof OTHER_ARCHIVES];
  const packer = bytes.toString('latin1', 257, 262) === 'ustar' ? 'tar' : archive;
  if (packer) throw new UserError(`${file} is packed with ${packer}.`, 'Unpack it first: only gzip is read directly.');
  for (const piece of decodeInPieces(bytes))
    if (piece.includes('\0')) throw new UserError(`${file} is not a text file.`, FORMATS_READ);
  return bytes;
}

function unpacked(file: string): Buffer {
  const tooLarge = new UserError(`${file} holds more than 1 GiB.`, 'Give --graph a smaller graph.');
  try {
    const stats = statSync(file);
    if (stats.size > MOST_BYTES) throw tooLarge;
    if (stats.isDirectory() || stats.isCharacterDevice()) throw new Error('it is not a file');
    const bytes = readFileSync(file);
    return bytes.toString('hex', 0, 2) === '1f8b' ? gunzipSync(bytes, { maxOutputLength: MOST_BYTES }) : bytes;
  } catch (error) {
    rethrowShortage(error);
    const { code = '' } = error as NodeJS.ErrnoException;
    if (error === tooLarge || code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge;
    if (code === 'ENOENT') throw new UserError(`There is no file ${file}.`, FORMATS_READ);
    if (code.startsWith('Z_'))
      throw new UserError(`${file} is a damaged gzip file: ${messageOf(error)}.`, 'Copy or pack it again.');
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}.`, FORMATS_READ);
  }
}
