import type { Problem } from '../../api/client.js';
import { useReading } from '../../api/reading.js';
import { useCampaign } from '../../shell/campaign.js';
import { previewOf, type Chosen, type Options, type Summary } from './sending.js';

/** From some thousands of rows on, the balances take seconds to work out, and the grid is not kept waiting for them. */
const LARGE_BYTES = 100_000;

interface Previewing {
  readonly data?: Summary;
  readonly error: Problem | null;
  readonly isFetching: boolean;
  /** The grid is in, and its balances are still to come. */
  readonly isPartial: boolean;
}

export function useImportPreview(file: Chosen, options: Options, isOpen: boolean): Previewing {
  const { id } = useCampaign();
  const isLarge = file.bytes.size > LARGE_BYTES;
  const grid = useReading(
    ['import', file.at, options, 'grid'],
    isOpen && isLarge ? (signal) => previewOf(id, file, { ...options, gridOnly: true }, signal) : undefined,
  );
  const hasBalances = !grid.isPlaceholderData && grid.data?.faults.every(({ option }) => option === 'trust');
  const whole = useReading(
    ['import', file.at, options],
    isOpen && (!isLarge || hasBalances) ? (signal) => previewOf(id, file, options, signal) : undefined,
  );
  const isPartial = isLarge && (!whole.data || whole.isPlaceholderData);
  return {
    data: isPartial ? grid.data : whole.data,
    error: grid.error ?? whole.error,
    isFetching: grid.isFetching || whole.isFetching,
    isPartial,
  };
}
