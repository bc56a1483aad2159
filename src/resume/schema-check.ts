import validateResume from 'validator:resume';
import type { SchemaError } from '../text/schema.js';

/** In a module of its own, since the validator is long and a file that is as it was written does without it. */
export function resumeSchemaError(value: unknown): SchemaError | undefined {
  return validateResume(value) ? undefined : validateResume.errors?.[0];
}
