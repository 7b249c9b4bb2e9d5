// How a sheet is fitted to one printed page. A page cannot be measured before it prints, so this goes by sheet.css.
import { isTelling, shownRows } from '../../../common/sheet-rows.js';
import type { Api, Sheet } from '../../api/types.js';
import { shown, type Table } from '../../parts/readings.js';

type Section = Api['Layout']['sections'][number];

/** In points: what A4 and Letter both have under the name and the headline, less a margin for error. */
const PAGE = { width: 535, height: 590 };
/** In points at full size. A rule does not shrink with the print. */
const [LINE, CHARACTER, RULE, PANEL, FIGURE] = [11.5, 4.5, 0.75, 30, { width: 62, height: 28 }];
const COLUMNS = [2, 3, 4];
const ZOOMS = Array.from({ length: 38 }, (_, index) => 1 - index / 50);
/** A text longer than this goes under the name. */
export const WORDY = 20;

/** Gives a section's height, for a column that holds so many characters. */
type Measure = (characters: number) => { points: number; rules: number };

function measureTable(sheet: Sheet, table: Table): Measure {
  const rows = shownRows(sheet, table);
  const texts = [...table.columns, ...(table.progress ?? [])]
    .filter((figure) => isTelling(figure, rows))
    .map((figure) => ({ figure, cells: rows.map(({ values }) => shown(values, figure).length) }))
    .filter(({ cells }) => cells.some(Boolean))
    .map((text) => ({ ...text, widest: Math.max(...text.cells), words: text.figure.label.split(' ') }));
  const asides = texts.filter(({ widest }) => widest > WORDY);
  const columns = texts.filter(({ widest }) => widest <= WORDY);
  const taken = columns.reduce((sum, { figure, widest, words }) => {
    const own = table.columns.includes(figure)
      ? Math.max(widest, ...words.map(({ length }) => length))
      : widest + figure.label.length;
    return sum + own + 1.5;
  }, 4);
  const head = Math.max(0, ...columns.map(({ words }) => words.length));
  return (characters) => {
    const linesOf = (length: number): number =>
      length === 0 ? 0 : Math.ceil(length / Math.max(0, characters - taken));
    const lines = rows.reduce(
      (sum, { name }, index) =>
        asides.reduce((more, { cells }) => more + linesOf(cells[index]!), sum + linesOf(name.length)),
      head * 0.75,
    );
    return { points: PANEL + lines * LINE, rules: rows.length + 2 };
  };
}

const measure = (sheet: Sheet, section: Section): Measure =>
  'rows' in section
    ? measureTable(sheet, section)
    : (characters) => {
        const cells = section.figures.reduce((sum, figure) => sum + Math.ceil(shown(sheet, figure).length / 9), 0);
        const across = Math.floor((characters * CHARACTER) / FIGURE.width);
        return { points: PANEL + Math.ceil(cells / across) * FIGURE.height, rules: 2 };
      };

/** The largest print in which the page holds the sections, in the fewest columns. */
export function fitted(sheet: Sheet, sections: readonly Section[]): { zoom: number; columns: number } {
  const measures = sections.map((section) => measure(sheet, section));
  const ways = ZOOMS.flatMap((zoom) => COLUMNS.map((columns) => ({ zoom, columns })));
  const fits = ({ zoom, columns }: (typeof ways)[number]): boolean => {
    const sizes = measures.map((each) => each(PAGE.width / zoom / columns / CHARACTER));
    return sizes.reduce((sum, { points, rules }) => sum + points * zoom + rules * RULE, 0) <= PAGE.height * columns;
  };
  return ways.find(fits) ?? ways.at(-1)!;
}
