import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { ON_DEMAND, fileOf, onDemand } from './on-demand.js';
import { keyOrders, leanActionsCore, oneCoreChunk, requiredBuiltins, trustRootOnly, validators } from './plugins.js';

const ENTRY_POINTS = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', index: 'src/index.ts' };
const REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

const COMMON = {
  bundle: true,
  platform: 'node',
  // GitHub's runner has no later Node for an Action, which shares its chunks with the CLI and the library.
  target: 'node24',
  minify: true,
  lineLimit: 240,
  legalComments: 'none',
  preserveSymlinks: true,
  metafile: true,
  write: false,
};

/** Writes the bundles to dist/, and returns the paths of the files that went into them. */
export async function writeBundles() {
  mkdirSync('dist', { recursive: true });
  const metafiles = await Promise.all([writeChunks(), ...ON_DEMAND.map(writeOnDemand)]);
  return metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));
}

async function writeOnDemand(part) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    stdin: { contents: `export { ${part.functions.join(', ')} } from '${part.module}';`, resolveDir: '.' },
    format: 'cjs',
    plugins: [validators],
    // Its main file is UMD, whose requires no bundler can follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  });
  writeFileSync(`dist/${fileOf(part)}`, toAscii(outputFiles[0].text));
  return metafile;
}

async function writeChunks() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: ENTRY_POINTS,
    outdir: 'dist',
    chunkNames: 'chunk-[hash]',
    splitting: true,
    format: 'esm',
    define: { PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version) },
    // Its main file is CommonJS, and would make every run load the bundler's helpers.
    alias: { 'fastest-levenshtein': 'fastest-levenshtein/esm/mod.js' },
    banner: { js: REQUIRE },
    plugins: [onDemand, validators, keyOrders, requiredBuiltins, leanActionsCore, oneCoreChunk, trustRootOnly],
  });
  const names = stableNames(metafile.outputs);
  for (const { path, text } of outputFiles) {
    const name = names.get(basename(path));
    const linked = text
      .replace(/\.\/(chunk-\w{8}\.js)/g, (_match, hashed) => `./${names.get(hashed)}`)
      // The bundler's helpers have no effects, so a file that takes none of them need not load them.
      .replace('import"./shared-runtime.js";', '');
    const isCommand = name === 'cli.js';
    writeFileSync(`dist/${name}`, `${isCommand ? '#!/usr/bin/env node\n' : ''}${toAscii(linked)}`, {
      mode: isCommand ? 0o755 : 0o644,
    });
  }
  return metafile;
}

/** Names each chunk after a module in it, where esbuild would use a hash that changes with every edit. */
function stableNames(outputs) {
  const names = new Map();
  for (const [path, { entryPoint, inputs }] of Object.entries(outputs)) {
    const modules = Object.keys(inputs).sort();
    const module = entryPoint ?? modules.find((each) => each.startsWith('src/')) ?? modules[0] ?? 'runtime';
    const stem = module.replace(/^.*node_modules\/@?|^src\/|\.[cm]?[jt]s$/g, '').replace(/\W+/g, '-');
    const chunk = 'src/gate/gate.ts' in inputs ? 'core.js' : `${entryPoint ? 'lazy' : 'shared'}-${stem}.js`;
    const name = path.includes('chunk-') ? chunk : basename(path);
    if ([...names.values()].includes(name)) throw new Error(`two chunks are named ${name}`);
    names.set(basename(path), name);
  }
  return names;
}

/** One character outside ASCII, in a pattern, makes V8 keep and scan the whole source at two bytes a character. */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
