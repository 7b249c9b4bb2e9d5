import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { Some } from '../../parts/some.js';
import { humanised, spelled } from '../../words.js';

const LONG = 40;

/** A rule that no item names has its path for a label. */
const labelOf = ({ label, path }: Api['Setting']): string =>
  label === path ? path.split('.').map(humanised).join(' › ') : label;

/** The values of the rules that a change sets. As the `lead` of the page, they are set large. */
export function Settings({ settings, lead }: { settings?: readonly Api['Setting'][]; lead?: boolean }): ReactNode {
  return (
    <div className="settings" data-lead={lead}>
      {!settings && <p data-tone="plain">Type a new value into any rule. There are three ways to bring it in:</p>}
      <Some items={settings ?? []} first={4}>
        {(setting) => (
          <>
            <span style={{ marginRight: '0.25em' }}>{labelOf(setting)}</span>{' '}
            <span className="move" data-long={spelled([setting.before, setting.after]).length > LONG}>
              {setting.before !== null && <span data-tone="plain">{spelled(setting.before)} → </span>}
              <b>{setting.after === null ? 'removed' : spelled(setting.after)}</b>
            </span>
          </>
        )}
      </Some>
    </div>
  );
}
