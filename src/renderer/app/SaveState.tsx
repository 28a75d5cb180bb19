import { Check, CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chip } from '../ui/index.ts';
import { useSaving } from './saving.ts';

export function SaveState(): ReactNode {
  const isSlow = useSaving(({ slow }) => slow > 0);
  const last = useSaving((saving) => saving.last);
  if (last !== null && last !== 'saved') {
    return (
      <Chip tone="danger" title={last.failure}>
        <CircleAlert aria-hidden /> Last change not saved
      </Chip>
    );
  }
  return (
    (isSlow || last !== null) && (
      <span className="row muted small save-state" title="Every change is saved as you make it.">
        {!isSlow && <Check aria-hidden />} {isSlow ? 'Saving…' : 'Saved'}
      </span>
    )
  );
}
