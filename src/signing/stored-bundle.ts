import { uncompress } from 'snappyjs';
import { MIB } from '../model/limits.js';
import { HttpFailure, download } from './http.js';

const LARGEST_BUNDLE = 16 * MIB;

/** A bundle that GitHub keeps in blob storage, compressed. The URL is signed, so no token goes with it. */
export async function downloadBundle(url: string): Promise<unknown> {
  const bytes = await download(url);
  try {
    return JSON.parse(Buffer.from(uncompress(bytes, LARGEST_BUNDLE)).toString());
  } catch {
    throw new HttpFailure('gave something other than a bundle');
  }
}
