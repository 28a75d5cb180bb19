import { useState, type ReactNode } from 'react';
import { JsonDiff } from '../code/JsonDiff.tsx';
import { Button, Dialog, Notice } from '../ui/index.ts';
import type { Clash } from './use-document.ts';

/** Neither version is lost until the editor has seen both and chosen. */
export function ClashNotice({ clash, children }: { clash: Clash; children: ReactNode }): ReactNode {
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
              <Button onClick={clash.keepTheirs}>Keep the saved version</Button>
              <Button onClick={clash.keepMine}>Keep mine</Button>
            </>
          }
        >
          <JsonDiff before={clash.theirs} after={clash.mine} />
        </Dialog>
      )}
    </>
  );
}
