import { Unzip, UnzipInflate } from 'fflate';
import { tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';
import { unpacksPast, type Source } from './source.js';

export const MOST_UNPACKED = 4 * LIMITS.importBytes;
const MOST_PARTS = 2_000;
/** Deflate packs at most about 1,000 to 1, so one step cannot go far past the limit. */
const STEP_BYTES = 2 ** 13;

/** A workbook's XML parts, by name. They are counted as they unpack, since a zip file can understate its sizes. */
export async function xmlPartsOf(bytes: Buffer, { file, pause }: Source): Promise<Record<string, Buffer>> {
  const parts = new Map<string, Buffer>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    if (parts.size >= MOST_PARTS)
      throw tooLarge(`${file} is past the limit of ${figure(MOST_PARTS)} parts in a workbook.`);
    if (size + (part.originalSize ?? 0) > MOST_UNPACKED) throw unpacksPast(file, MOST_UNPACKED);
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_UNPACKED) throw unpacksPast(file, MOST_UNPACKED);
      chunks.push(chunk);
      if (final) parts.set(part.name, Buffer.concat(chunks));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    await pause();
  }
  return Object.fromEntries(parts);
}
