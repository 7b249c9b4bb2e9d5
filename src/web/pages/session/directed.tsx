import { Button, Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Sheet } from '../../api/types.js';
import { itemsIn, named, type Choice } from '../../forms/choices.js';
import { Removable } from '../../forms/field.js';
import { Picker } from '../../forms/inputs.js';
import { NumberField } from '../../forms/number-field.js';
import { useCampaign } from '../../shell/campaign.js';
import { membersIn } from '../../values.js';
import { capitalised } from '../../words.js';
import type { Editing } from './plan.js';
import { directingIn, type Share } from './shares.js';

export function Directed({ plan, change, sharing }: Editing & { sharing: readonly Sheet[] }): ReactNode {
  const campaign = useCampaign();
  const directing = directingIn(campaign);
  if (!directing) return null;
  const { catalogue, noun, amount } = directing;
  const { shares = [] } = plan;
  const edit = (index: number, changes: Share): void =>
    change({ shares: shares.with(index, { ...shares[index], ...changes }) });

  /** What is on the character's sheet comes first. */
  function choicesFor(character: string | undefined): Choice[] {
    const held = membersIn(sharing.find(({ id }) => id === character)?.[catalogue]);
    const isHeld = ({ value }: Choice): number => Number(Object.hasOwn(held, value));
    return itemsIn(campaign.rulesOf(character), catalogue).sort((a, b) => isHeld(b) - isHeld(a));
  }

  return (
    <Stack gap="xs" mt="sm" align="stretch">
      {shares.map(({ character, item, xp }, index) => (
        <Removable
          key={index}
          name={`directed xp ${index + 1}`}
          onRemove={() => change({ shares: shares.toSpliced(index, 1) })}
        >
          <div className="fields directed" role="group" aria-label={`Directed xp ${index + 1}`}>
            <Picker
              required
              label="Whose"
              choices={named(sharing)}
              value={character}
              onChange={(id) => edit(index, { character: id })}
            />
            <Picker
              required
              label={capitalised(noun)}
              choices={choicesFor(character)}
              value={item}
              onChange={(id) => edit(index, { item: id })}
            />
            <NumberField
              label="Directed xp"
              schema={amount}
              value={xp}
              onChange={(typed) => edit(index, { xp: typed })}
            />
          </div>
        </Removable>
      ))}
      <div>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          onClick={() => change({ shares: [...shares, {}] })}
        >
          Direct xp into a {noun}
        </Button>
      </div>
    </Stack>
  );
}
