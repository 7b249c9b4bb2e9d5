import { tooLarge, type DaybookError } from '../../common/errors.js';

/** All that a reader needs beside a file's bytes. */
export interface Source {
  readonly file: string;
  readonly pause: () => Promise<void> | undefined;
}

export const unpacksPast = (file: string, bytes: number): DaybookError =>
  tooLarge(`${file} unpacks past the limit of ${bytes / 2 ** 20} MiB.`);
