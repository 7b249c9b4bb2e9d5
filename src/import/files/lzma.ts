import { LIMITS } from '../../common/limits.js';
import { Unreadable } from '../errors.js';
import { unpacksPast, type Source } from './source.js';
import { inThread } from './thread.js';

/** Where the header gives the size of the dictionary, and that of the unpacked file. */
const [DICTIONARY, SIZE] = [1, 5];
/** Past the end of a file that was cut short, the decoder repeats itself for ever. On these bytes it fails instead. */
const PADDING = Buffer.alloc(4_096, 'no more LZMA data');

/** The library ships its source for types, which does not compile under our options. */
interface Lzma {
  readonly decompress: (packed: Uint8Array) => Uint8Array;
}

const unpack = ({ decompress }: Lzma, packed: Uint8Array): Uint8Array => decompress(packed);

/** Chummer states no size and ends with a marker. A size just past the limit stops the decoder there at the latest. */
export async function unpackLzma(bytes: Buffer, { file }: Source): Promise<Buffer> {
  const most = LIMITS.importBytes;
  const packed = Buffer.concat([bytes, PADDING]);
  packed.writeUInt32LE(Math.min(packed.readUInt32LE(DICTIONARY), most), DICTIONARY);
  if (packed.readBigUInt64LE(SIZE) > most) packed.writeBigUInt64LE(BigInt(most + 1), SIZE);
  const unpacked = await inThread(file, 'lzma1', unpack, () => packed).catch(() => {
    throw new Unreadable('It is packed with LZMA, but is damaged or cut short. Save it again.');
  });
  if (unpacked.length > most) throw unpacksPast(file, most);
  return Buffer.from(unpacked.buffer, unpacked.byteOffset, unpacked.length);
}
