import { readFileSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

/** Turns `validator:NAME` into Ajv's standalone code for schemas/NAME.schema.json. */
export const validators = {
  name: 'validators',
  setup(build) {
    build.onResolve({ filter: /^validator:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'validator' }));
    build.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => {
      const schema = JSON.parse(readFileSync(`schemas/${path}.schema.json`, 'utf8'), compacted);
      // A closed schema's errors need the known keys, to suggest the near one.
      const verbose = schema.additionalProperties === false;
      const ajv = new Ajv({
        code: { source: true, esm: true },
        verbose,
        allowUnionTypes: true,
        strictTypes: false,
        loopRequired: 2,
        // Counting characters takes a CommonJS helper, which a test for emptiness can do without.
        unicode: JSON.stringify(schema).includes('maxLength'),
        logger: false,
      });
      const validate = ajv.compile(schema);
      // No message says where in the schema a fault lies.
      return { contents: standaloneCode(ajv, validate).replaceAll(/schemaPath:"[^"]*",/g, ''), resolveDir: '.' };
    });
  },
};

/** Turns `key-order:NAME` into a function that copies what schemas/NAME.schema.json knows of a value, with sorted keys. */
export const keyOrders = {
  name: 'key-orders',
  setup(build) {
    build.onResolve({ filter: /^key-order:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'key-order' }));
    build.onLoad({ filter: /./, namespace: 'key-order' }, ({ path }) => ({
      contents: `export default ${copierOf(JSON.parse(readFileSync(`schemas/${path}.schema.json`, 'utf8')))};`,
    }));
  },
};

function copierOf({ properties, additionalProperties, items }) {
  if (items?.properties) return `(list) => list.map(${copierOf(items)})`;
  if (!properties)
    return (
      additionalProperties?.type && '(map) => Object.fromEntries(Object.keys(map).sort().map((key) => [key, map[key]]))'
    );
  const members = Object.keys(properties)
    .sort()
    .map((key) => {
      const copier = copierOf(properties[key]);
      return `${key}: value.${key}${copier ? ` && (${copier})(value.${key})` : ''}`;
    });
  return `(value) => ({ ${members.join(', ')} })`;
}

/** Ajv writes code for each property. Many that are alike, as the rules are, take one loop in this equivalent form. */
function compacted(_key, schema) {
  const members = Object.entries(schema?.additionalProperties === false ? schema.properties : {});
  if (members.length < 5 || new Set(members.map(([, member]) => JSON.stringify(member))).size > 1) return schema;
  const names = { ...schema, properties: Object.fromEntries(members.map(([name]) => [name, true])) };
  return { allOf: [names, { additionalProperties: members[0][1] }] };
}

/**
 * Takes from Node's own modules only what is used. Importing one reads every export, which starts subsystems that a check
 * never uses, such as streams and Web Crypto.
 */
export const requiredBuiltins = {
  name: 'required-builtins',
  setup(build) {
    build.onResolve({ filter: /^[a-z][\w/:]*$/ }, ({ path, kind, importer }) =>
      kind === 'import-statement' && isBuiltin(path)
        ? {
            path: path.replace(/^(?:node:)?/, 'node:'),
            namespace: 'builtin',
            sideEffects: false,
            // A copy for each importer keeps these few bytes from becoming chunks of their own.
            suffix: `?${relative('.', importer).replaceAll('\\', '/')}`,
            pluginData: importer,
          }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path, pluginData: importer }) => {
      // With every export listed, each release of Node that adds one would build other bundles.
      const mentioned = new Set(readFileSync(importer, 'utf8').match(/\w+/g));
      const names = Object.keys(process.getBuiltinModule(path))
        .filter((name) => mentioned.has(name) && name !== 'default')
        .sort();
      const named = names.map(
        (name) => `const _${name} = /* @__PURE__ */ exported('${name}'); export { _${name} as ${name} };`,
      );
      const load = `const load = () => process.getBuiltinModule('${path}'), exported = (name) => load()[name];`;
      return { contents: [load, ...named, 'export default /* @__PURE__ */ load();'].join('\n') };
    });
  },
};

/** What a check, a briefing and a hook run, and the small modules that would else be chunks of their own. */
const CORE = ['ops/check', 'ops/explain', 'ops/hook', 'ops/refresh', 'ops/resume/index', 'model/record-kind']
  .concat(['annotations', 'briefing', 'sarif', 'summary', 'text'].map((name) => `report/${name}`))
  .concat(['hooks/agents', 'model/short-run', 'ops/signing/options', 'matm/options', 'ops/matm/options'])
  .concat(['cli/run/check', 'cli/run/resume']);

/**
 * esbuild makes a chunk for each set of entry points that share code, and every file costs start-up time. When each
 * of our entry points and lazy modules imports all of the core, the core is one chunk.
 */
export const oneCoreChunk = {
  name: 'one-core-chunk',
  setup(build) {
    const sources = readdirSync('src', { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => resolve('src', name));
    const lazy = sources.flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/import\('(\.[^']+)\.js'\)/g)].map(([, target]) =>
        resolve(dirname(path), `${target}.ts`),
      ),
    );
    const sourceOf = (name) => resolve(`src/${name}.ts`);
    const roots = new Set([...lazy, ...['cli/main', 'action/main', 'index'].map(sourceOf)]);
    const core = CORE.map((name) => `import ${JSON.stringify(sourceOf(name))};`).join('');
    build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      roots.has(path) ? { contents: `${core}\n${readFileSync(path, 'utf8')}`, loader: 'ts' } : undefined,
    );
  },
};

/** Of the TUF seed, only Sigstore's own trust root is used. */
export const trustRootOnly = {
  name: 'trust-root-only',
  setup(build) {
    build.onLoad({ filter: /@sigstore[\\/]tuf[\\/]seeds\.json$/ }, ({ path }) => {
      const keep = (key, value) => (key === 'targets' ? { 'trusted_root.json': value['trusted_root.json'] } : value);
      return { contents: JSON.stringify(JSON.parse(readFileSync(path, 'utf8'), keep)), loader: 'json' };
    });
  },
};

/** `@actions/core` imports an HTTP stack for a function that we do not call. This lets the bundler drop it. */
export const leanActionsCore = {
  name: 'lean-actions-core',
  setup(build) {
    build.onResolve({ filter: /^\.\/(?:oidc-utils|platform|summary)\.js$/ }, ({ path, resolveDir }) =>
      /@actions[\\/]core/.test(resolveDir) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};
