import { decodeBuffer } from 'encoding-sniffer';
import { Unreadable } from '../faults.js';

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** A byte-order mark outranks the encoding given. Bytes that do not fit are refused, never guessed at. */
export function textOf(bytes: Buffer, encoding = 'utf-8'): string {
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: encoding });
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled < 0) return text;
  throw new Unreadable(
    `This is not ${encoding.toUpperCase()} text: it has ${text[garbled] === '\0' ? 'a NUL byte' : 'bytes that are no letter'}. Save the file as UTF-8, or name its encoding, such as --encoding windows-1252.`,
    { row: lineAt(text, garbled) },
    'encoding',
  );
}
