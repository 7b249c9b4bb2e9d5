import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { create } from 'content-disposition';

/** Text for a browser to save, never to show as one of Daybook's pages. It is made only as fast as it is read. */
export const download = (name: string, type: string, text: Iterable<string> | AsyncIterable<string>): StreamableFile =>
  new StreamableFile(Readable.from(text, { objectMode: false }), {
    type: `${type}; charset=utf-8`,
    disposition: create(name),
  });
