import './formula.css';
import { ActionIcon, Combobox, Textarea, useCombobox } from '@mantine/core';
import { IconMathFunction } from '@tabler/icons-react';
import { useCallback, useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Schema } from '../api/types.js';
import { capitalised } from '../words.js';
import { callAt, suggestionsAt, type Suggestion } from './completion.js';
import { usePlace, useVocabulary } from './formula-reading.js';
import { FormulaResult } from './formula-result.js';
import type { FieldLabels } from './inputs.js';
import { numberIn, type Typed } from './numbers.js';
import { faultIn } from './schema.js';

type Props = FieldLabels & { path: string; schema: Schema; value: unknown; onChange: (value: Typed) => void };

/** Where a number may stand, "2,500" is one. */
function parsed(text: string, { oneOf }: Schema): Typed {
  const number = numberIn(text);
  return number === undefined || (oneOf && typeof number === 'number') ? number : text.trim();
}

/** A formula, or where the schema allows it a plain number. */
export function FormulaField({ path, schema, value, onChange, error, description, ...labels }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const text = parsed(typed, schema) === value ? typed : ((value as Typed)?.toString() ?? '');
  const box = useRef<HTMLTextAreaElement>(null);
  /** Only while the box has the focus. */
  const [caret, setCaret] = useState<number>();
  const [offering, setOffering] = useState<{ at: number; all?: boolean }>();
  const place = usePlace(path);
  const vocabulary = useVocabulary(caret === undefined ? undefined : place);
  const isOffering = vocabulary && offering !== undefined && offering.at === caret;
  const found = isOffering ? suggestionsAt(vocabulary, text, offering.at, offering.all) : [];
  const suggestions = found.every((each) => each.text === text) ? [] : found;
  const isOpen = suggestions.length > 0;
  const store = useCombobox({ opened: isOpen, onOpenedChange: (opened) => opened || setOffering(undefined) });
  const { selectFirstOption } = store;
  useEffect(() => void (isOpen && selectFirstOption()), [isOpen, text, selectFirstOption]);

  // The prices are under the box, and must be seen by whoever types in it.
  const keepInSight = useCallback((): void => {
    if (document.activeElement === box.current) box.current?.closest('.formula')?.scrollIntoView({ block: 'nearest' });
  }, []);

  function write(written: string, at: number): void {
    setTyped(written);
    setCaret(at);
    setOffering({ at });
    if (parsed(written, schema) !== value) onChange(parsed(written, schema));
  }

  function take({ text: written, caret: at }: Suggestion): void {
    flushSync(() => write(written, at));
    box.current!.setSelectionRange(at, at);
    // Only an opened bracket leads on to more.
    if (written[at - 1] !== '(') setOffering(undefined);
  }

  function offerAll(): void {
    box.current!.focus();
    setCaret(box.current!.selectionStart);
    setOffering(isOpen ? undefined : { at: box.current!.selectionStart, all: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const takes = event.key === 'Tab' && !event.shiftKey && isOpen;
    if (takes) store.clickSelectedOption();
    if (takes || event.key === 'Enter') event.preventDefault();
  }

  const call = vocabulary && caret !== undefined && callAt(vocabulary, text, caret);
  const fault = faultIn(schema, value)?.reason;
  return (
    <div className="formula wide">
      <Combobox store={store} onOptionSubmit={(index) => take(suggestions[Number(index)]!)}>
        <Combobox.Target withKeyboardNavigation={isOpen}>
          <Textarea
            {...labels}
            ref={box}
            autosize
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            placeholder={labels.placeholder ?? (schema.oneOf && 'A number or a formula')}
            description={call ? `${call.usage}: ${call.about}` : description}
            error={fault ? `${capitalised(fault)}.` : typeof value === 'string' ? undefined : error}
            value={text}
            // A phone's keyboard curls the quotes that are typed on it.
            onChange={({ target }) =>
              write(target.value.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'), target.selectionStart)
            }
            onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
            onFocus={({ target }) => setCaret(target.selectionStart)}
            onBlur={() => setCaret(undefined)}
            onKeyDown={onKeyDown}
            rightSectionWidth="var(--tap, 2.25rem)"
            rightSection={
              <ActionIcon
                variant="subtle"
                aria-label="Names and functions"
                onMouseDown={(event) => event.preventDefault()}
                onClick={offerAll}
              >
                <IconMathFunction size={18} />
              </ActionIcon>
            }
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={!isOpen}>
          <Combobox.Options className="suggestions" aria-label="Suggestions">
            {suggestions.map(({ label, about }, index) => (
              <Combobox.Option key={index} value={String(index)}>
                <code>{label}</code> <small>{about}</small>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
      {typeof value === 'string' && <FormulaResult place={place} formula={value} onShown={keepInSight} />}
    </div>
  );
}
