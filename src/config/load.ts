import validateConfig from 'validator:config';
import { GuardError } from '../model/errors.js';
import { CONFIG_FILE } from '../model/names.js';
import { ROOT, resolveWithin } from '../model/paths.js';
import { normaliseGlob } from '../text/glob.js';
import { type JsonFault, locateJson, parseJson } from '../text/json.js';
import { schemaFault } from '../text/schema.js';
import type { Tree } from '../tree/tree.js';
import type { Config } from './schema.js';
import { trustFault } from './trust.js';

/** The tree's config, or an empty one. Throws when it is there and wrong. */
export function loadConfig(tree: Tree): Config {
  const content = tree.read(CONFIG_FILE);
  if (content.kind === 'absent') return {};
  if (content.kind !== 'text') {
    const reason = content.kind === 'folder' ? 'is a folder' : content.reason;
    throw new GuardError('config', `${CONFIG_FILE} ${reason}`, 'Save it as a JSON file in UTF-8.');
  }
  const { file } = content;
  const parsed = parseJson(file, 'jsonc');
  if (parsed.fault)
    throw invalid(file.isBlank ? { ...parsed.fault, reason: 'the file is empty; the least is {}' } : parsed.fault);
  if (!validateConfig(parsed.value)) throw invalid(schemaFault(validateConfig.errors![0]!, parsed.value, file));
  const config = parsed.value as Config;
  const outside = config.sources?.findIndex((source) => resolveWithin(ROOT, normaliseGlob(source)) === undefined) ?? -1;
  if (outside >= 0)
    throw invalid({ reason: 'a source is outside the repository', ...locateJson(file, ['sources', outside]) });
  const distrust = trustFault(config);
  if (distrust) throw invalid({ reason: distrust.reason, ...locateJson(file, distrust.at) });
  return config;
}

function invalid({ reason, line, column }: JsonFault): GuardError {
  return new GuardError(
    'config',
    `${CONFIG_FILE}:${line}:${column}: ${reason}`,
    'Correct the config. The file schemas/config.schema.json lists every key.',
  );
}
