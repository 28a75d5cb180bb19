import { Gavel } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RulingOffer } from '../../../engine/core/rulings.ts';
import { useCommands } from '../../app/commands.ts';
import { useCast } from '../../boards/parts/index.ts';
import { OddsPane, useOdds } from '../../odds/OddsPane.tsx';
import { Button, Chip, Menu, Tabs, type MenuItem } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';
import { DicePane } from './DicePane.tsx';
import { Log, Rulings } from './Record.tsx';
import { shownReport } from './reports.ts';
import { Working } from './Working.tsx';
import './DetailPane.css';

function RulingMenu(): ReactNode {
  const desk = useDesk();
  const { screen, readOnly, show } = desk;
  const { short } = useCast();
  const [isOpen, setOpen] = useState(false);
  const report = shownReport(desk);
  const item = (offer: RulingOffer): MenuItem => ({
    label: offer.label,
    onSelect: () => show({ dialog: { kind: 'ruling', offer } }),
  });
  const onAction = report?.offers.map(item) ?? [];
  const onRound = screen.offers.map(item);
  const disabled = readOnly || onAction.length + onRound.length === 0;
  const [question] = screen.questions;
  function answer(): void {
    const [offer, other] = question?.offers ?? [];
    if (offer && !other) return show({ dialog: { kind: 'ruling', offer } });
    show({ reportId: question?.about ?? null, postKey: null });
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.question-offers button')?.focus());
  }
  useCommands([
    {
      group: 'Working',
      label: 'Give the judgment that is asked for',
      keys: ['Q'],
      disabled: readOnly || !question,
      run: answer,
    },
    { group: 'Working', label: 'Make a ruling', keys: ['U'], disabled, run: () => setOpen(true) },
    ...[...onAction, ...onRound].map(({ label, onSelect }) => ({
      group: 'Rulings',
      label,
      disabled,
      run: onSelect,
    })),
  ]);
  if (readOnly) return null;
  return (
    <Menu
      align="end"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={
        <Button size="small" icon={Gavel} title="Make a ruling (U)" disabled={disabled}>
          Make a ruling
        </Button>
      }
      items={[
        onAction.length > 0 && { heading: short(report?.title ?? '') },
        ...onAction,
        onAction.length > 0 && onRound.length > 0 && 'separator',
        onRound.length > 0 && { heading: screen.name },
        ...onRound,
      ]}
    />
  );
}

export function DetailPane(): ReactNode {
  const desk = useDesk();
  const { battle, screen, detailTab, show } = desk;
  const { reports, rulings, rolls } = screen;
  const odds = useOdds(battle.id, screen.round, battle.version);
  const ruled = rulings.length + rolls.flatMap((roll) => roll.rulings).length;

  function move(by: number): void {
    const place = reports.findIndex((report) => report === shownReport(desk));
    const next = reports.at((place + by) % reports.length);
    if (next) show({ reportId: next.id, detailTab: detailTab === 'odds' ? 'odds' : 'working' });
  }
  function goToDice(): void {
    show({ detailTab: 'dice' });
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('.dice-list input:placeholder-shown, .dice-list .die')?.focus(),
    );
  }
  useCommands([
    { group: 'Working', label: 'Next action', keys: ['J'], repeats: true, run: () => move(1) },
    { group: 'Working', label: 'Previous action', keys: ['K'], repeats: true, run: () => move(-1) },
    {
      group: 'Working',
      label: screen.phase === 'orders' ? 'Type in dice' : 'Show the dice',
      keys: ['D'],
      run: goToDice,
    },
    {
      group: 'Working',
      label: 'Show the odds',
      keys: ['O'],
      run: () => show({ detailTab: detailTab === 'odds' ? 'working' : 'odds' }),
    },
    { group: 'Working', label: 'Show the rulings', run: () => show({ detailTab: 'rulings' }) },
    { group: 'Working', label: 'Show the log', run: () => show({ detailTab: 'log' }) },
  ]);

  const tabs = [
    { value: 'working', label: 'Working' },
    { value: 'dice', label: 'Dice' },
    { value: 'rulings', label: <>Rulings {ruled > 0 && <Chip tone="accent">{ruled}</Chip>}</> },
    { value: 'log', label: 'Log' },
    { value: 'odds', label: 'Odds' },
  ] as const;
  return (
    <Tabs
      className="detail-pane"
      label="Details"
      tabs={tabs}
      value={detailTab}
      onChange={(tab) => show({ detailTab: tab })}
      actions={<RulingMenu />}
    >
      {detailTab === 'working' && <Working onMove={move} />}
      {detailTab === 'dice' && <DicePane />}
      {detailTab === 'rulings' && <Rulings />}
      {detailTab === 'log' && <Log />}
      {detailTab === 'odds' && (
        <OddsPane battleId={battle.id} odds={odds} screen={screen} report={shownReport(desk)} />
      )}
    </Tabs>
  );
}
