import { Library, Package } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useOpenedFile } from '../desktop/use-opened-file.ts';
import { NewForumDialog } from '../forums/NewForumDialog.tsx';
import { PACK_EXTENSION, usePackOpening } from '../forums/use-pack-opening.tsx';
import { Button, chooseFile, EmptyState, toastError } from '../ui/index.ts';

export function NoForum(): ReactNode {
  const [adding, setAdding] = useState(false);
  const { openPack, dialog } = usePackOpening();
  const choosePack = (): void =>
    void chooseFile(PACK_EXTENSION)
      .then((file) => file && openPack(file))
      .catch(toastError);
  useOpenedFile('pack', openPack);
  const actions = (
    <>
      <Button variant="primary" onClick={() => setAdding(true)}>
        Add your forum
      </Button>
      <Button icon={Package} onClick={choosePack}>
        Start from a pack
      </Button>
    </>
  );
  return (
    <>
      <EmptyState icon={Library} title="No forum yet" actions={actions}>
        Each forum has its own catalog, roster and rulebooks. Add yours, or start from the pack that another
        of its moderators sent you.
      </EmptyState>
      {adding && <NewForumDialog onClose={() => setAdding(false)} />}
      {dialog}
    </>
  );
}
