// How a request that waits for the GM is told, wherever it is made.
import type { ReactNode } from 'react';
import type { Preview } from '../api/types.js';
import { Notice } from './notice.js';

export const ASK_THE_GM = 'Ask the GM';

/** The words on the button that sends what was previewed. */
export function verbFor(preview: Preview | undefined, usual: string): string {
  if (preview?.needsApproval) return ASK_THE_GM;
  return preview?.rolled ? 'Roll and record' : usual;
}

export const NeedsApproval = ({ preview }: { preview?: Preview }): ReactNode =>
  preview?.needsApproval && (
    <Notice tone="warn">Nothing changes until the GM agrees. They approve {preview.needsApproval}.</Notice>
  );
