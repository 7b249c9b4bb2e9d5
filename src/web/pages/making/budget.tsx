import type { ReactNode } from 'react';
import type { Api, Figure, Sheet } from '../../api/types.js';
import { Figures } from '../../parts/member-status.js';
import { levelledIn, type Table } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt } from '../../values.js';

const parentOf = (path: string): string => path.replace(/[^.]*$/, '');

/** The figures of the budget that are about one table, beside its subtotal. They are shown with it. */
export const limitsOn = ({ budget = [] }: Api['Guide'], { total }: Table): Figure[] =>
  budget.filter(({ path }) => total && parentOf(path) === parentOf(total.path));

interface Props {
  sheet: Sheet;
  prospects?: readonly Api['Prospect'][];
  /** What must stay in sight with it. */
  children?: ReactNode;
}

export function Budget({ sheet, prospects = [], children }: Props): ReactNode {
  const { guide, overview } = useCampaign();
  const { budget = [], creationPools = [] } = guide;
  const elsewhere = levelledIn(overview.layout).flatMap((table) => limitsOn(guide, table));
  // Where the rules have many pools, one that is empty and buys nothing yet is only in the way.
  const idle = Object.entries(guide.ranks ? overview.pools : {})
    .filter(
      ([pool, { path }]) =>
        !numberAt(sheet, path) && !creationPools.includes(pool) && !prospects.some(({ moved }) => moved[pool]),
    )
    .map(([, { path }]) => path);
  const figures = budget.filter((each) => !elsewhere.includes(each) && !idle.includes(each.path));
  if (figures.length === 0) return children;
  return (
    <section className="panel budget" aria-label="Budget" data-many={figures.length > 2}>
      <Figures root={sheet} figures={figures} />
      {children}
    </section>
  );
}
