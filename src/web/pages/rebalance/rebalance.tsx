import './rebalance.css';
import { Anchor, Button, Stack, Text } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { answerTo, api, within } from '../../api/client.js';
import { useSettled } from '../../api/previewing.js';
import { useReading } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { FormScope } from '../../forms/choices.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Picker } from '../../forms/inputs.js';
import { labelsIn } from '../../forms/labels.js';
import { RulesScope } from '../../forms/rules-scope.js';
import { faultIn, isFilledIn } from '../../forms/schema.js';
import { gapIn } from '../../forms/unfinished.js';
import { Notice, reasonFor, Refusal } from '../../parts/notice.js';
import { OwnRules } from '../../parts/own-rules.js';
import { Page, Panel } from '../../parts/page.js';
import { WhileInSight } from '../../parts/while-in-sight.js';
import { useCampaign } from '../../shell/campaign.js';
import { stored } from '../../storage.js';
import type { Values } from '../../values.js';
import { Additions } from './additions.js';
import { Applying, type Proposal } from './applying.js';
import { patchOf, rebased, type Edit } from './edit.js';
import { Editor } from './editor.js';
import { Glance, Modes } from './modes.js';
import { PastChanges } from './past-changes.js';
import { Download, RulesFile } from './rules-file.js';
import { Settings } from './settings.js';
import { SideBySide } from './side-by-side.js';

function RuleChangeEditor({ character }: { character?: string }): ReactNode {
  const campaign = useCampaign();
  const rules = campaign.rulesOf(character);
  const form = useFormKey()('rules', character);
  const [kept, keep] = useDraft<Edit | undefined>(form, undefined);
  const edit = useMemo(() => kept && rebased(kept, rules), [kept, rules]);
  const [proposal, propose] = useState<Proposal>();
  const [sought, seek] = useState<{ path?: string; times: number }>({ times: 0 });
  const { base, draft } = edit ?? { base: rules, draft: rules };
  const patch = edit && patchOf(edit);
  const { schema } = campaign.system.rules;
  const fault = faultIn(schema, draft);
  const complete = isFilledIn(schema, draft) && !fault;
  const labels = labelsIn(schema, draft);

  // A field is empty for a moment whenever it is retyped. The last whole patch stays on show meanwhile.
  const [earlier, setEarlier] = useState<Values>();
  const whole = edit && (complete ? patch : earlier);
  const [asked, settled] = useSettled(whole);
  const report = useReading(
    ['rebalance', character, asked],
    asked &&
      ((signal) =>
        answerTo(
          api.POST('/api/campaigns/{campaign}/reports/rebalance', {
            ...within(campaign.id),
            body: { patch: asked, character },
            signal,
          }),
        )),
  );
  const result = whole && !fault ? (report.data as Api['Rebalance'] | undefined) : undefined;
  const current = complete && settled && !report.isFetching;

  function change(changed: Values): void {
    setEarlier(whole);
    keep({ ...edit, base, draft: changed });
  }

  const discard = (patch ?? !complete) && (
    <Button variant="subtle" size="compact-sm" onClick={() => keep(undefined)}>
      Discard
    </Button>
  );
  const refusal = result?.modes.every((mode) => mode.refusal) ? result.modes.at(-1)?.refusal : undefined;
  const gap = complete ? undefined : (fault?.path ?? gapIn(schema, draft));
  const showing = (path?: string): ReactNode =>
    path && (
      <Anchor component="button" inherit onClick={() => seek({ path, times: sought.times + 1 })}>
        Show me
      </Anchor>
    );
  return (
    <div className="rebalance" data-roomy={JSON.stringify(schema).includes('"x-formula"')}>
      <Panel title="The rules" actions={discard} className="editor">
        <RulesScope value={{ base, draft, character }}>
          <FormScope value={{ rules: draft, refusal }}>
            <Editor key={sought.times} sought={sought.path} base={base} draft={draft} onChange={change} />
          </FormScope>
        </RulesScope>
        {gap !== undefined && (
          <Text size="sm" c="dimmed" mt="xs" role="status">
            <span>
              {fault ? `${labels(gap)} ${fault.reason}.` : `Fill in “${labels(gap)}” to see what this would do.`}
            </span>{' '}
            {showing(gap)}
          </Text>
        )}
        {result && !refusal && <Glance results={result.modes} />}
        <RulesFile character={character} edit={edit} onEdit={keep} />
      </Panel>
      <Stack miw={0}>
        <Refusal problem={whole && report.error} labels={labels} />
        <Stack aria-busy={whole !== undefined && !fault && !current}>
          {refusal ? (
            <Notice tone="harm">
              {reasonFor(refusal, labels)} {showing(refusal.path)}
            </Notice>
          ) : (
            <Settings settings={result?.settings} lead />
          )}
          {result?.remarks.map((remark) => (
            <Notice key={remark} tone="warn">
              {remark}
            </Notice>
          ))}
          <Modes
            results={refusal ? undefined : result?.modes}
            disabled={!current}
            onApply={(mode) => propose({ ...result!, patch: asked!, result: mode })}
          />
          {result && !refusal && <SideBySide modes={result.modes} />}
        </Stack>
        <EveryonesOwn />
        <WhileInSight>
          <PastChanges />
        </WhileInSight>
      </Stack>
      {proposal && (
        <Applying
          form={form}
          proposal={proposal}
          note={edit?.note ?? ''}
          onNote={(note) => keep({ base, draft, note })}
          onClose={() => propose(undefined)}
        />
      )}
    </div>
  );
}

const EveryonesOwn = (): ReactNode => (
  <OwnRules title="Rules for one character" members={useCampaign().members} named />
);

/** A player starts from the prices that their own character pays. */
function Reading(): ReactNode {
  const campaign = useCampaign();
  const excepted = campaign.members.flatMap(({ sheet, ownRules }) => (ownRules.length > 0 ? sheet : []));
  const [picked, pick] = useState<{ id?: string }>();
  const whose = excepted.find(({ id }) => (picked ? id === picked.id : campaign.plays(id)));
  const rules = campaign.rulesOf(whose?.id);
  const scope = excepted.length > 0 && (
    <Picker
      aria-label="Whose rules"
      placeholder="For everyone"
      choices={excepted.map(({ id, name }) => ({ value: id, label: `For ${name}` }))}
      value={whose?.id}
      onChange={(id) => pick({ id })}
    />
  );
  return (
    <Page
      title="Rules"
      lead="The campaign’s rules as they stand, and each change that the GM has made."
      actions={scope}
    >
      <div className="rebalance">
        <Panel
          title={whose ? `The rules for ${whose.name}` : 'The rules'}
          className="editor only-read"
          actions={<Download character={whose?.id} />}
        >
          <RulesScope value={{ base: rules, draft: rules }}>
            <Editor base={rules} draft={rules} />
          </RulesScope>
        </Panel>
        <Stack miw={0}>
          <EveryonesOwn />
          <WhileInSight>
            <PastChanges />
          </WhileInSight>
        </Stack>
      </div>
    </Page>
  );
}

export default function Rebalance(): ReactNode {
  const { actsAsGm, sheets } = useCampaign();
  const formKey = useFormKey();
  // It opens where there is a draft.
  const [character, setCharacter] = useState(() =>
    [undefined, ...sheets.map(({ id }) => id)].find((id) => {
      const edit = stored<Edit>(formKey('rules', id));
      return edit && patchOf(edit);
    }),
  );
  if (!actsAsGm) return <Reading />;
  const scope = sheets.length > 0 && (
    <Picker
      aria-label="Whose rules"
      placeholder="For everyone"
      choices={sheets.map(({ id, name }) => ({ value: id, label: `For ${name} alone` }))}
      value={character}
      onChange={setCharacter}
    />
  );
  return (
    <Page
      title="Rebalance"
      lead="Change any rule, and see what it would do to everyone. It stays a draft on this device until you apply it."
      actions={scope}
    >
      <Additions />
      <RuleChangeEditor key={character} character={character} />
    </Page>
  );
}
