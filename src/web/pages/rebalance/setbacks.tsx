import type { ReactNode } from 'react';
import { Notice } from '../../parts/notice.js';
import { Some } from '../../parts/some.js';
import type { Result } from './harms.js';

/** Whose plans a change makes impossible, and then whose it makes dearer. */
export const Setbacks = ({ plans }: Pick<Result, 'plans'>): ReactNode =>
  plans.length > 0 && (
    <Notice tone="warn">
      <div className="changes">
        <Some
          items={plans.toSorted((a, b) => b.impossible.length - a.impossible.length)}
          first={2}
          label="Plans that it sets back"
        >
          {({ sentence }) => sentence}
        </Some>
      </div>
    </Notice>
  );
