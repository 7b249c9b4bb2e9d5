import './sheet.css';
import type { CSSProperties, ReactNode } from 'react';
import { shownRows } from '../../../common/sheet-rows.js';
import type { Api, Sheet } from '../../api/types.js';
import { Figures } from '../../parts/member-status.js';
import { Panel } from '../../parts/page.js';
import { levelledIn, shown } from '../../parts/readings.js';
import { Explainable } from './explainable.js';
import { fitted } from './one-page.js';
import { TableSection } from './table-section.js';

interface Props {
  sheet: Sheet;
  layout: Api['Layout'];
  /** Without it, numbers are plain text. */
  onExplain?: (path: string) => void;
}

function SheetFigures({
  sheet,
  figures,
  onExplain,
}: Omit<Props, 'layout'> & { figures: readonly Api['Figure'][] }): ReactNode {
  return (
    <Figures root={sheet} figures={figures}>
      {(figure) => <Explainable root={sheet} figure={figure} onExplain={onExplain} />}
    </Figures>
  );
}

export const Headline = ({ layout, ...rest }: Props): ReactNode => <SheetFigures figures={layout.headline} {...rest} />;

interface SectionsProps extends Props {
  /** With them, the rows have their commands. */
  prospects?: readonly Api['Prospect'][];
  /** The headline is shown already: its figures are not repeated, and what has levels comes right after it. */
  underHeadline?: boolean;
  /** Further panels, before the system's own. */
  children?: ReactNode;
}

/** A sheet as its system lays it out. */
export function Sections({ layout, prospects, underHeadline, children, ...rest }: SectionsProps): ReactNode {
  const isElsewhere = ({ path }: Api['Figure']): boolean =>
    underHeadline === true && layout.headline.some((figure) => figure.path === path);
  const levelled = underHeadline ? levelledIn(layout) : [];
  // Behind a table for each group, a few figures would be hard to find.
  const isGrouped = levelled.some(({ members }) => members);
  const first = [...layout.sections.filter((section) => isGrouped && 'figures' in section), ...levelled];
  const sections = [...new Set([...first, ...layout.sections])].map((section) =>
    'rows' in section ? section : { ...section, figures: section.figures.filter((figure) => !isElsewhere(figure)) },
  );
  const filled = sections.filter((section) =>
    'rows' in section
      ? shownRows(rest.sheet, section).length > 0
      : section.figures.some((figure) => shown(rest.sheet, figure)),
  );
  const { zoom, columns } = fitted(rest.sheet, filled);
  return (
    <div className="sections" style={{ '--zoom': zoom, '--columns': columns } as CSSProperties}>
      {children}
      {filled.map((section) =>
        'rows' in section ? (
          <TableSection
            key={`${section.title} ${section.members?.[0]}`}
            table={section}
            prospects={prospects}
            {...rest}
          />
        ) : (
          <Panel key={section.title} title={section.title} className="of-figures">
            <SheetFigures figures={section.figures} {...rest} />
          </Panel>
        ),
      )}
    </div>
  );
}
