// Node takes longer to load hundreds of modules than a replay takes to run, so each process starts from a bundle.
import { rmSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { packagePath } from '../src/support/package-root.ts';

/** Few commands use these, and the others would have to parse them. */
const LOADED_LATE = ['jiti', '@modelcontextprotocol/server', 'smol-toml'];

const COMMON: BuildOptions = {
  absWorkingDir: packagePath(),
  bundle: true,
  format: 'esm',
  platform: 'node',
  // iconv-lite loads its tables only for East Asian encodings, which we never ask for. They would slow each start.
  external: [...LOADED_LATE, 'koffi', './tables/*'],
  logLevel: 'warning',
};

rmSync(packagePath('dist', 'worker'), { recursive: true, force: true });
await build({
  ...COMMON,
  entryPoints: { main: 'src/cli/worker.ts', suite: 'src/suite.ts', rank: 'src/subjects/mpi/rank.ts' },
  splitting: true,
  outdir: 'dist/worker',
});
await build({
  ...COMMON,
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist/src/cli',
  // The CommonJS packages in it use `require` and `__filename`.
  define: { __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
