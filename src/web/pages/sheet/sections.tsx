import './sheet.css';
import type { ReactNode } from 'react';
import type { Api, Sheet } from '../../api/types.js';
import { Panel } from '../../parts/page.js';
import { membersOf, shown } from '../../parts/readings.js';
import { Figures } from '../../parts/standing.js';
import { Explainable } from './explainable.js';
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
  /** The headline is shown already, and its figures are not repeated. */
  underHeadline?: boolean;
}

/** A sheet as its system lays it out. */
export function Sections({ layout, prospects, underHeadline, ...rest }: SectionsProps): ReactNode {
  const isElsewhere = ({ path }: Api['Figure']): boolean =>
    underHeadline === true && layout.headline.some((figure) => figure.path === path);
  const sections = layout.sections.map((section) =>
    'rows' in section ? section : { ...section, figures: section.figures.filter((figure) => !isElsewhere(figure)) },
  );
  const filled = sections.filter((section) =>
    'rows' in section
      ? membersOf(rest.sheet, section).length > 0
      : section.figures.some((figure) => shown(rest.sheet, figure)),
  );
  return (
    <div className="sections">
      {filled.map((section) =>
        'rows' in section ? (
          <TableSection key={section.title} table={section} prospects={prospects} {...rest} />
        ) : (
          <Panel key={section.title} title={section.title} className="of-figures">
            <SheetFigures figures={section.figures} {...rest} />
          </Panel>
        ),
      )}
    </div>
  );
}
