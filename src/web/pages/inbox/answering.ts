import { useRef } from 'react';
import type { Problem } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';

export type Proposal = Api['ToldProposal'];

/** What the GM says to some proposals. */
export interface Verdict {
  readonly type: 'approve' | 'decline';
  readonly note?: string;
  readonly override?: boolean;
}

/** A verdict that has been recorded. */
export interface Answer {
  readonly recorded: Api['Recorded'];
  readonly proposals: readonly number[];
  readonly words: string;
}

interface Answering {
  readonly send: (verdict: Verdict, proposals: readonly number[], words: string) => void;
  readonly busy: boolean;
  readonly refusal?: Problem;
}

export const PAST = { approve: 'Approved', decline: 'Declined' };

/** Records one verdict on any number of proposals, as one request. */
export function useAnswering(form: string, onAnswered: (answer: Answer) => void): Answering {
  const sent = useRef<Omit<Answer, 'recorded'>>(undefined);
  // After a reload, the request is an earlier page's.
  const record = useRecord(form, (recorded) =>
    onAnswered({ recorded, proposals: [], words: 'Answered.', ...sent.current }),
  );
  return {
    send(verdict, proposals, words) {
      sent.current = { proposals, words };
      record.send(words, { commands: proposals.map((seq) => ({ ...verdict, seq })) });
    },
    busy: record.busy,
    refusal: record.refusal,
  };
}
