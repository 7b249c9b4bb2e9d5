import { answerTo, api } from '../../api/client.js';
import type { paths } from '../../api/generated/schema.js';
import type { Api } from '../../api/types.js';

export type Summary = Api['ImportAnswer'];

export type Options = NonNullable<paths['/api/campaigns/{campaign}/import']['post']['parameters']['query']>;

/** A file as it was when it was chosen: a browser cannot read one again after a spreadsheet has saved over it. */
export interface Chosen {
  readonly name: string;
  readonly bytes: Blob;
  /** Tells one choice from the next. */
  readonly at: number;
}

const uploading = ({
  bytes,
}: Chosen): { headers: Record<string, string>; body: string; bodySerializer: () => Blob } => ({
  headers: { 'content-type': 'application/octet-stream' },
  body: '',
  bodySerializer: () => bytes,
});

export const previewOf = (campaign: string, file: Chosen, options: Options, signal: AbortSignal): Promise<Summary> =>
  answerTo(
    api.POST('/api/campaigns/{campaign}/import/preview', {
      params: { path: { campaign }, query: { ...options, file: file.name } },
      signal,
      ...uploading(file),
    }),
  );

/** Records exactly what was previewed after the entry `seq`. */
export const record = (campaign: string, file: Chosen, options: Options, seq: number): Promise<Summary> =>
  answerTo(
    api.POST('/api/campaigns/{campaign}/import', {
      params: { path: { campaign }, query: { ...options, file: file.name }, header: { 'If-Match': `"${seq}"` } },
      ...uploading(file),
    }),
  );
