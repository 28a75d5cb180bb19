import { useState, type ReactNode } from 'react';
import { JsonDiff } from '../code/JsonDiff.tsx';
import { Button, Dialog, Notice } from '../ui/index.ts';
import type { Clash } from './use-document.ts';

interface Props {
  clash: Clash;
  onKeep: (side: keyof Clash) => void;
  children: ReactNode;
}

/** Neither version is lost until the editor has seen both and chosen. */
export function ClashNotice({ clash, onKeep, children }: Props): ReactNode {
  const [isComparing, setComparing] = useState(false);
  return (
    <>
      <Notice
        tone="danger"
        action={
          <Button size="small" onClick={() => setComparing(true)}>
            Compare
          </Button>
        }
      >
        {children}
      </Notice>
      {isComparing && (
        <Dialog
          title="Two versions"
          description="Lines marked − are only in the saved version, and lines marked + only in yours. If you keep yours, Undo brings the other back."
          size="medium"
          onClose={() => setComparing(false)}
          footer={
            <>
              <Button onClick={() => onKeep('theirs')}>Keep the saved version</Button>
              <Button onClick={() => onKeep('mine')}>Keep mine</Button>
            </>
          }
        >
          <JsonDiff before={clash.theirs} after={clash.mine} />
        </Dialog>
      )}
    </>
  );
}
