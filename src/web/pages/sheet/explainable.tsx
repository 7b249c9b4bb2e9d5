import type { ReactNode } from 'react';
import type { Figure } from '../../api/types.js';
import { shown } from '../../parts/readings.js';
import { numberAt } from '../../values.js';

interface Props {
  root: unknown;
  figure: Figure;
  /** The row of a table that `root` is, if it is not the whole sheet. */
  member?: { path: string; name: string };
  onExplain?: (path: string) => void;
}

/** A figure's value, in which each number is a button that asks where it came from. */
export function Explainable({ root, figure, member, onExplain }: Props): ReactNode {
  const { label, path, outOf } = figure;
  if (!onExplain || numberAt(root, path) === undefined) return shown(root, figure);

  function button(one: Figure): ReactNode {
    const { label: name, path: at } = one;
    const text = shown(root, one);
    return (
      <button
        type="button"
        className="explainable"
        aria-label={`${member?.name ?? ''} ${name} ${text}: explain`.trim()}
        onClick={() => onExplain?.(member ? `${member.path}.${at}` : at)}
      >
        {text}
      </button>
    );
  }

  return (
    <span className="pair">
      {button({ ...figure, outOf: undefined })}
      {numberAt(root, outOf) !== undefined && (
        <span className="out-of"> / {button({ label: `${label} out of`, path: outOf! })}</span>
      )}
    </span>
  );
}
