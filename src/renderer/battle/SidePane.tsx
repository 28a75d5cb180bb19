import type { ReactNode } from 'react';
import { useCommands } from '../app/commands.ts';
import { Tabs } from '../ui/index.ts';
import { useDesk } from './desk.ts';
import { OrdersPane } from './orders/OrdersPane.tsx';

const TABS = [
  { value: 'orders', label: 'Orders' },
  { value: 'catalog', label: 'Catalog' },
  { value: 'rules', label: 'Rules' },
] as const;

export function SidePane(): ReactNode {
  const { sideTab, show } = useDesk();
  useCommands(
    TABS.map(({ value, label }) => ({
      group: 'Battle',
      label: `Show the ${label.toLowerCase()} beside the board`,
      run: () => show({ sideTab: value }),
    })),
  );
  return (
    <Tabs label="Side pane" tabs={TABS} value={sideTab} onChange={(tab) => show({ sideTab: tab })}>
      {sideTab === 'orders' && <OrdersPane />}
    </Tabs>
  );
}
