import { type JsonFault, type JsonPath, formatJsonPath, isRecord, locateJson } from './json.js';
import type { TextFile } from './text-file.js';
import { didYouMean } from './words.js';

export interface SchemaError {
  instancePath: string;
  message?: string;
  params: { additionalProperty?: string; allowedValues?: unknown[]; allowedValue?: unknown };
  parentSchema?: { properties?: object; examples?: string[] };
}

export interface Validator {
  (value: unknown): boolean;
  errors?: SchemaError[] | null;
}

/** A validator's error, placed on the offending key or value. */
export function schemaFault(error: SchemaError, value: unknown, file: TextFile): JsonFault {
  const { path, found } = resolvePointer(error.instancePath, value);
  const { additionalProperty, allowedValues, allowedValue } = error.params;
  if (additionalProperty !== undefined) {
    const hint = didYouMean(additionalProperty, Object.keys(error.parentSchema?.properties ?? {}));
    const reason = `unknown ${path.at(-1) === 'rules' ? 'rule' : 'key'} "${additionalProperty}"${hint}`;
    return { reason, ...locateJson(file, [...path, additionalProperty], 'key') };
  }
  const allowed = allowedValues ?? (allowedValue === undefined ? undefined : [allowedValue]);
  const examples = error.parentSchema?.examples?.map((each) => `"${each}"`).join(' or ');
  const requirement = allowed
    ? `must be ${allowed.map((each) => JSON.stringify(each)).join(' or ')}${didYouMean(typeof found === 'string' ? found : '', allowed.map(String))}`
    : examples
      ? `must look like ${examples}`
      : (error.message ?? 'is invalid');
  return { reason: `${formatJsonPath(path) || 'the document'} ${requirement}`, ...locateJson(file, path) };
}

function resolvePointer(pointer: string, document: unknown): { path: JsonPath; found: unknown } {
  let value = document;
  const path = pointer
    .split('/')
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = Array.isArray(value) ? Number(key) : key;
      value = Array.isArray(value) ? value[Number(key)] : isRecord(value) ? value[key] : undefined;
      return step;
    });
  return { path, found: value };
}
