import { Button, type ButtonProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';

/** A page on plain HTTP has no `navigator.clipboard`, but may still copy a selection during a tap. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  box.style.cssText = 'position: fixed; top: 0; opacity: 0';
  // Beside the button, since a dialog keeps the focus inside itself.
  button.after(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  box.remove();
  button.focus();
  return copied;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text, button);
  }
}

/** The text must be at hand, as a browser lets a page copy only during the tap. */
export function CopyButton({ text, children, ...rest }: ButtonProps & { text: string | undefined }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const say = (copied: boolean): void => setOutcome(copied ? 'Copied' : 'The browser would not copy');
  return (
    <Button
      onBlur={() => setOutcome(undefined)}
      variant="default"
      aria-live="polite"
      disabled={text === undefined}
      onClick={({ currentTarget }) => void copy(text!, currentTarget).then(say)}
      {...rest}
    >
      {outcome ?? children}
    </Button>
  );
}
