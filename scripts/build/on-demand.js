// Code that most runs never call. Each is a file of its own, which is read at the first call and not at start-up.
import { resolve } from 'node:path';

/** A module here may export only functions, and may import nothing of ours that has state. */
export const ON_DEMAND = [
  { name: 'secretlint', module: './src/text/secretlint.ts', functions: ['presetMatches'] },
  { name: 'json-edit', module: './src/text/json-edit.ts', functions: ['withJsonValue'] },
  { name: 'resume-schema', module: './src/resume/schema-check.ts', functions: ['resumeSchemaError'] },
  { name: 'momoa', module: '@humanwhocodes/momoa', functions: ['parse'] },
  { name: 'picomatch', module: 'picomatch/posix.js', functions: ['default'] },
];

export const fileOf = ({ name }) => `on-demand-${name}.cjs`;

/** A plain `require` would need the bundler's helpers, which are one more file for every run to load. */
const LOADER = `let loaded;
const load = (path) => process.getBuiltinModule('node:module').createRequire(import.meta.url)(path);`;

/** Puts functions that forward to that file in the place of each module. */
export const onDemand = {
  name: 'on-demand',
  setup(build) {
    build.onResolve(
      { filter: /(?:secretlint|json-edit|schema-check)\.js$|^@humanwhocodes|^picomatch/ },
      ({ path, resolveDir }) => {
        const target = path.startsWith('.') ? resolve(resolveDir, path.replace(/\.js$/, '.ts')) : path;
        const found = ON_DEMAND.find(({ module }) => target === (module.startsWith('.') ? resolve(module) : module));
        return found && { path: found.name, namespace: 'on-demand', pluginData: found };
      },
    );
    build.onLoad({ filter: /./, namespace: 'on-demand' }, ({ pluginData }) => {
      const forward = (name) =>
        `const _${name} = (...args) => (loaded ??= load('./${fileOf(pluginData)}')).${name}(...args);
        export { _${name} as ${name} };`;
      return { contents: `${LOADER}\n${pluginData.functions.map(forward).join('\n')}` };
    });
  },
};
