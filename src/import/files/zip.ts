import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import { Unzip, UnzipPassThrough } from 'fflate';
import { tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';
import { unpacksPast, type Source } from './source.js';

export const MOST_UNPACKED = 4 * LIMITS.importBytes;
const MOST_PARTS = 2_000;
const DEFLATED = 8;
/** The unzipper recurses once for each part in a step. */
const STEP_BYTES = 2 ** 14;

/** Hands a part over still packed, since Node unpacks it faster, in another thread and up to a limit. */
class StillPacked extends UnzipPassThrough {
  static override compression = DEFLATED;
}

interface Part {
  readonly name: string;
  readonly isPacked: boolean;
  readonly chunks: Uint8Array[];
}

async function partsIn(bytes: Buffer, { file, pause }: Source): Promise<Part[]> {
  const parts: Part[] = [];
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    if (parts.push({ name: part.name, isPacked: part.compression === DEFLATED, chunks }) > MOST_PARTS)
      throw tooLarge(`${file} is past the limit of ${figure(MOST_PARTS)} parts in a workbook.`);
    if ((part.originalSize ?? 0) > MOST_UNPACKED) throw unpacksPast(file, MOST_UNPACKED);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(StillPacked);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    await pause();
  }
  return parts;
}

/** A workbook's XML parts, by name. They are counted as they unpack, since a zip file can understate its sizes. */
export async function xmlPartsOf(bytes: Buffer, source: Source): Promise<Record<string, Buffer>> {
  const unpacked = new Map<string, Buffer>();
  let room = MOST_UNPACKED;
  for (const { name, isPacked, chunks } of await partsIn(bytes, source)) {
    const limits = { maxOutputLength: room + 1, chunkSize: 2 ** 18 };
    const stored = Buffer.concat(chunks);
    const xml = isPacked ? await promisify(inflateRaw)(stored, limits).catch(unlessTooLarge) : stored;
    room -= xml?.length ?? Infinity;
    if (!xml || room < 0) throw unpacksPast(source.file, MOST_UNPACKED);
    unpacked.set(name, xml);
  }
  return Object.fromEntries(unpacked);
}

function unlessTooLarge(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ERR_BUFFER_TOO_LARGE') throw error;
}
