import type { ReactNode } from 'react';
import { keyNames } from './keys.ts';
import './Kbd.css';

/** A reminder of a shortcut. It is kept out of the name of the button it sits in. */
export function Kbd({ keys, spoken = false }: { keys: string; spoken?: boolean }): ReactNode {
  return (
    <kbd className="kbd" aria-hidden={!spoken}>
      {keyNames(keys).join(' ')}
    </kbd>
  );
}
