import type { ReactNode } from 'react';
import { useDesk } from './desk.ts';
import { EarlierMessages } from './orders/EarlierMessages.tsx';
import { WhoseMessage } from './orders/WhoseMessage.tsx';
import { NotCopied } from './posts/Checklist.tsx';
import { NarrationDialog } from './posts/NarrationDialog.tsx';
import { BringIn } from './setup/BringIn.tsx';
import { DetailsDialog } from './setup/DetailsDialog.tsx';
import { SheetDialog } from './setup/SheetDialog.tsx';
import { RulingDialog } from './working/RulingDialog.tsx';

export function Dialogs(): ReactNode {
  const { dialog, show } = useDesk();
  const onClose = (): void => show({ dialog: null });
  switch (dialog?.kind) {
    case 'ruling':
      return <RulingDialog offer={dialog.offer} onClose={onClose} />;
    case 'whose-message':
      return <WhoseMessage message={dialog.message} onClose={onClose} />;
    case 'earlier':
      return <EarlierMessages fighter={dialog.fighter} onClose={onClose} />;
    case 'sheet':
      return <SheetDialog fighter={dialog.fighter} onClose={onClose} />;
    case 'bring-in':
      return <BringIn onClose={onClose} />;
    case 'details':
      return <DetailsDialog onClose={onClose} />;
    case 'narration':
      return <NarrationDialog onClose={onClose} />;
    case 'not-copied':
      return <NotCopied onClose={onClose} />;
    case undefined:
      return null;
  }
}
