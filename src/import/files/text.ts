import { decodeBuffer } from 'encoding-sniffer';

export const LINE_END = /\r\n?|\n/;

/** A byte-order mark outranks the encoding given. Bytes that do not fit are refused, never guessed at. */
export function textOf(bytes: Buffer, refusal: (line: number, found: string) => Error, encoding = 'utf-8'): string {
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: encoding });
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled < 0) return text;
  const line = text.slice(0, garbled).split(LINE_END).length;
  throw refusal(line, text[garbled] === '\0' ? 'a NUL byte' : 'bytes that are no letter');
}
