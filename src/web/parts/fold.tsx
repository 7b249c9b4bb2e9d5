import './fold.css';
import { UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

interface Props {
  title: string;
  /** What it holds, in brief. */
  aside?: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A heading that opens. What is under it is drawn only then, so a long catalogue costs nothing. */
export function Fold({ title, aside, startsOpen = false, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div className="fold" role="group" aria-label={title}>
      <UnstyledButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <IconChevronRight size={16} aria-hidden />
        <b>{title}</b> <small>{aside}</small>
      </UnstyledButton>
      {isOpen && children}
    </div>
  );
}
