import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeInPieces, decodeText } from '../../../support/decode.ts';
import { rethrowShortage } from '../../../support/machine-error.ts';
import { messageOf, UserError } from '../../../support/user-error.ts';
import { parseChaco } from './chaco.ts';
import { parseMatrixMarket } from './matrix-market.ts';
import { parseMetisMesh } from './metis-mesh.ts';
import type { ParsedGraph, ParsedMesh } from './parsed.ts';
import { FileProblem, Scanner } from './scanner.ts';
import { parseScotch } from './scotch.ts';
import { parseScotchMesh } from './scotch-mesh.ts';

const MOST_BYTES = 1024 ** 3;
const FORMATS_READ =
  'Give --graph a Scotch (.grf, .msh), Chaco/METIS, METIS mesh or Matrix Market file, gzipped or not.';

interface Format {
  readonly name: string;
  parse(scanner: Scanner): ParsedGraph | ParsedMesh;
}

const SCOTCH = { name: 'a Scotch graph', parse: parseScotch };
const CHACO = { name: 'a Chaco/METIS graph', parse: parseChaco };
const MATRIX_MARKET = { name: 'a Matrix Market file', parse: parseMatrixMarket };
const SCOTCH_MESH = { name: 'a Scotch mesh', parse: parseScotchMesh };
const METIS_MESH = { name: 'a METIS mesh', parse: parseMetisMesh };

/** By their first bytes. */
const OTHER_ARCHIVES = { '425a68': 'bzip2', fd377a: 'xz', '504b03': 'zip', '28b52f': 'zstd' };

/** For a command that takes no mesh. */
export function readGraphFile(file: string): ParsedGraph {
  const parsed = readGraphOrMesh(file);
  if ('graph' in parsed) return parsed;
  throw new UserError(`${file} holds a mesh, and this command takes graphs.`, 'Give --graph the graph of that mesh.');
}

/** Reads a user's graph or mesh, or says on which line it is broken and why. */
export function readGraphOrMesh(file: string): ParsedGraph | ParsedMesh {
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
function formatOf(file: string, bytes: Buffer): Format {
  if (/^\s*%%?matrixmarket/i.test(decodeText(bytes.subarray(0, 8192)))) return MATRIX_MARKET;
  const scanner = new Scanner(decodeInPieces(bytes));
  if (!scanner.skipToWord()) throw new UserError(`${file} is empty.`, FORMATS_READ);
  const isNamed = (extensions: string) => new RegExp(`\\.(${extensions})(\\.gz)?$`, 'i').test(file);
  if (isNamed('mtx|mm')) return MATRIX_MARKET;
  const first = scanner.word();
  if (/^(\$MeshFormat|MeshVersionFormatted)/.test(first))
    throw new UserError(`${file} is a Gmsh or Medit mesh, which is not read.`, FORMATS_READ);
  if (first === '0') return SCOTCH;
  if (isNamed('grf|src|dgr')) return first === '1' ? SCOTCH_MESH : SCOTCH;
  if (first === '1' && isNamed('msh')) return SCOTCH_MESH;
  // The header of a Chaco graph has two numbers or more.
  const isAlone = scanner.atLineEnd() || scanner.atComment();
  if (!isNamed('mesh|msh') && (!isAlone || isNamed('graph|chaco'))) return CHACO;
  // A METIS mesh of one element ends after the next line.
  if (first !== '1' || !isAlone || !scanner.skipToWord()) return METIS_MESH;
  scanner.nextLine();
  return scanner.skipToWord() ? SCOTCH_MESH : METIS_MESH;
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
