import type { ReactNode } from 'react';
import type { Api, Figure, Sheet } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { numberAt } from '../values.js';
import { counted } from '../words.js';
import { inUnits } from './forecast.js';
import { Tag } from './notice.js';
import { shown } from './readings.js';

const STATUSES = { creating: 'Being made', away: 'Away', retired: 'Retired', dead: 'Dead' };

export const StatusTag = ({ status }: Pick<Sheet, 'status'>): ReactNode =>
  status !== 'active' && <Tag tone={status === 'dead' ? 'harm' : 'plain'}>{STATUSES[status]}</Tag>;

/** Whatever is out of the ordinary about a character. */
export function MemberTags({ member: { sheet, ahead, findings } }: { member: Api['PartyMember'] }): ReactNode {
  const { pools } = useCampaign().overview;
  return (
    <span className="tags">
      <StatusTag status={sheet.status} />
      {ahead > 0 && <Tag tone="warn">{counted(ahead, 'day')} ahead of the party</Tag>}
      {Object.entries(pools).map(([pool, { path }]) => {
        const balance = numberAt(sheet, path) ?? 0;
        return (
          balance < 0 && (
            <Tag key={path} tone="harm">
              Owes {inUnits(pools, pool, -balance)}
            </Tag>
          )
        );
      })}
      {findings > 0 && <Tag tone="harm">{counted(findings, 'finding')}</Tag>}
    </span>
  );
}

interface Props {
  root: unknown;
  figures: readonly Figure[];
  /** Wraps a value, to make it a button. */
  children?: (figure: Figure, text: string) => ReactNode;
}

const [SHORT, LONG] = [9, 20];

/** Labelled values. Those that the sheet does not have are left out. */
export function Figures({ root, figures, children }: Props): ReactNode {
  return (
    <dl className="figures">
      {figures.map((each) => {
        const text = shown(root, each);
        const value = numberAt(root, each.path);
        const kind = value !== undefined ? 'number' : text.length > LONG ? 'prose' : 'word';
        return (
          text && (
            <div key={each.path} data-kind={kind} data-short={text.length <= SHORT}>
              <dt className="eyebrow">{each.label}</dt>
              <dd className="numeral" data-tone={(value ?? 0) < 0 && !each.signed ? 'harm' : undefined}>
                {children?.(each, text) ?? text}
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
