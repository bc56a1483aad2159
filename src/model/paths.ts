// Every path inside the product is POSIX, normalised and relative to the repository, with `.` for its root.
import { relative, sep } from 'node:path';

export const ROOT = '.';

export function childOf(folder: string, name: string): string {
  return folder === ROOT ? name : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? ROOT : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path itself, then each folder above it, ending with the root. */
export function lineage(path: string): string[] {
  const paths = [path];
  for (let current = path; current !== ROOT; paths.push(current)) current = parentOf(current);
  return paths;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === ROOT || path === folder || (path[folder.length] === '/' && path.startsWith(folder));
}

export function relativeTo(folder: string, path: string): string {
  let up = '';
  let common = folder;
  for (; !isWithin(path, common); common = parentOf(common)) up += '../';
  if (path === common) return up.slice(0, -1) || ROOT;
  return up + (common === ROOT ? path : path.slice(common.length + 1));
}

/** The way from one absolute path of this system to another. It starts with `..`, or with a drive, when it leads out. */
export function relativeOnDisk(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/') || ROOT;
}

/** Resolves a path as a file spells it, with either slash. Undefined when it is absolute or leaves the repository. */
export function resolveWithin(folder: string, written: string): string | undefined {
  if (/^\.?\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(written)) return childOf(folder, written);
  if (/^(?:~?[\\/]|[a-z][\w+.-]*:[\\/])|\0/i.test(written)) return undefined;
  let path = folder;
  for (const name of written.split(written.includes('\\') ? /[\\/]/ : '/')) {
    if (name === '..' && path === ROOT) return undefined;
    if (name === '..') path = parentOf(path);
    else if (name !== '' && name !== '.') path = childOf(path, name);
  }
  return path;
}

/** Orders by code unit, so that no locale changes a result. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
