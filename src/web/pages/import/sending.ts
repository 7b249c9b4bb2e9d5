import { answerTo, api } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { uploading, type ImportOptions } from '../../api/writes.js';

export type Summary = Api['ImportAnswer'];

export type Options = ImportOptions;

/** A file as it was when it was chosen: a browser cannot read one again after a spreadsheet has saved over it. */
export interface Chosen {
  readonly name: string;
  readonly bytes: Blob;
  /** Tells one choice from the next. */
  readonly at: number;
}

export const previewOf = (
  campaign: string,
  file: Chosen,
  options: Options & { gridOnly?: boolean },
  signal: AbortSignal,
): Promise<Summary> =>
  answerTo(
    api.POST('/api/campaigns/{campaign}/import/preview', {
      params: { path: { campaign }, query: { ...options, file: file.name } },
      signal,
      headers: { 'content-type': 'application/octet-stream' },
      ...uploading(file.bytes),
    }),
  );
