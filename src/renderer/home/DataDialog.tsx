import { useState, type ReactNode } from 'react';
import { Dialog, Tabs } from '../ui/index.ts';
import { BackupsPane } from './BackupsPane.tsx';
import { BinPane } from './BinPane.tsx';
import './DataDialog.css';

const TABS = [
  { value: 'backups', label: 'Backups' },
  { value: 'bin', label: 'Bin' },
] as const;

export function DataDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('backups');
  return (
    <Dialog title="Backups and bin" size="medium" onClose={onClose}>
      <Tabs className="data-tabs" label="Backups and bin" tabs={TABS} value={tab} onChange={setTab}>
        {tab === 'backups' ? <BackupsPane /> : <BinPane />}
      </Tabs>
    </Dialog>
  );
}
