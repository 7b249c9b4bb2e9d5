import { getSystemErrorMap } from 'node:util';

/** What the operating system said, such as "no such file or directory". */
export const causeOf = (error: unknown): string | undefined =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];
