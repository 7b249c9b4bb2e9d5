import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';

/** A file for a browser to save, never to show as one of Daybook's pages. It is made only as fast as it is read. */
export const download = (
  name: string,
  type: string,
  content: string | Buffer | AsyncIterable<string | Buffer>,
): StreamableFile =>
  new StreamableFile(Readable.from(content, { objectMode: false }), {
    type,
    disposition: `attachment; filename="${name.replace(/[^\w.-]+/g, '-')}"`,
  });
