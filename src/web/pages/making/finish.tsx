import { Button, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { usePreview, type LivePreview } from '../../api/previewing.js';
import type { Command, Sheet } from '../../api/types.js';
import { isComplete } from '../../forms/command-fields.js';
import { Override } from '../../forms/override.js';
import { ASK_THE_GM, NeedsApproval } from '../../parts/approval.js';
import { inUnits } from '../../parts/forecast.js';
import { Notice, reasonFor } from '../../parts/notice.js';
import { shown } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt, valueAt } from '../../values.js';
import { listed } from '../../words.js';
import type { Draft } from './draft.js';

interface Props {
  draft: Draft;
  /** As the draft would leave it. */
  sheet: Sheet;
  /** The preview of the draft alone. */
  asItStands: LivePreview;
}

export function Finish({ draft, sheet, asItStands }: Props): ReactNode {
  const campaign = useCampaign();
  const begins = sheet.status === 'creating' && campaign.command('begin-play') !== undefined;
  const [beginning, setBeginning] = useState<Command>({ type: 'begin-play' });
  // An override is not sent until it has its reason.
  const isSettled = isComplete(campaign, { ...beginning, character: sheet.id });
  const last = begins ? [{ ...(isSettled ? beginning : { type: beginning.type }), character: sheet.id }] : [];
  const { preview, problem, ready } = usePreview(begins ? [...(draft.commands ?? []), ...last] : undefined);
  const after = ready ? preview?.changes[0]?.after : undefined;
  const previewed = asItStands.ready;
  const whole = begins ? preview : asItStands.preview;
  const lapsing = (campaign.guide.budget ?? []).filter(
    ({ path }) => numberAt(after, path) === 0 && numberAt(sheet, path),
  );
  const { picks, creationPools = [] } = campaign.guide;
  const { pools } = campaign.overview;
  const flaws = (problem?.facts.flaws ?? (problem ? [problem] : [])) as readonly { message: string }[];
  const lacking = asItStands.problem ? [] : [...new Set(flaws.map((flaw) => reasonFor(flaw)))];
  const unchosen = Object.entries(picks?.all ?? {}).flatMap(([id, { name }]) =>
    valueAt(sheet, `${picks!.field}.${id}`) ? [] : name,
  );
  const unspent = creationPools.flatMap((pool) => {
    const left = numberAt(sheet, pools[pool]?.path) ?? 0;
    return left > 0 ? inUnits(pools, pool, left) : [];
  });
  return (
    <Stack gap="xs">
      {lacking.length > 0 && (
        <Notice tone="warn">
          Before play begins:
          <ul className="lacking">
            {lacking.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </Notice>
      )}
      {begins && !asItStands.problem && <Override command={beginning} problem={problem} onChange={setBeginning} />}
      {lacking.length === 0 && unchosen.length > 0 && (
        <Notice tone="plain">Not chosen yet: {listed(unchosen)}. In play, only the GM can choose.</Notice>
      )}
      {ready && unspent.length > 0 && (
        <Notice tone="warn">Left over, and of no use once play begins: {listed(unspent)}.</Notice>
      )}
      {lapsing.map((figure) => (
        <Notice key={figure.path} tone="warn">
          Finishing gives up what is left of {figure.label.toLowerCase()}: {shown(sheet, figure)}.
        </Notice>
      ))}
      <NeedsApproval preview={whole} />
      <Button
        loading={draft.busy}
        disabled={!(begins ? ready : previewed)}
        onClick={() => draft.record(last, 'open-sheet')}
      >
        {whole?.needsApproval ? ASK_THE_GM : begins ? 'Finish and begin play' : 'Record the character'}
      </Button>
      {begins && Boolean(draft.commands?.length) && !asItStands.preview?.needsApproval && (
        <Button variant="subtle" disabled={draft.busy || !previewed} onClick={() => draft.record([], 'open-sheet')}>
          Record, and finish later
        </Button>
      )}
    </Stack>
  );
}
