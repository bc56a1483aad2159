export const CONFIG_FILE = 'uai-guard.json';
export const AGENTS_FILE = 'AGENTS.md';
export const MEMORY_FOLDER = '.uai';

// These are relative to a memory folder.
export const RESUME_FILE = 'next-recursive-prompt.uai';
export const MIRROR_FILE = 'next-recursive-prompt.yaml';
export const MANIFEST_FILE = 'exports/manifest.json';
export const ARCHIVE_FOLDER = 'archives';
export const MATM_FOLDER = 'matm';
export const BUNDLE_FILE = `${RESUME_FILE}.sigstore.json`;

/** What the tool writes in a memory folder from the other files there. */
export const GENERATED_FILES = [RESUME_FILE, MIRROR_FILE, BUNDLE_FILE];
