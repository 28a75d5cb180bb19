import { ChevronDown, FileUp, Play, Plus, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, unwrap, type ListedBattle } from '../api.ts';
import { useCommands } from '../app/commands.ts';
import { navigate } from '../app/route.ts';
import { useForums } from '../forums/current-forum.ts';
import { Button, Menu, messageOf, Notice } from '../ui/index.ts';
import { BattleList } from './BattleList.tsx';
import { openBattleFile, openSample } from './open-battle.ts';
import { useLoaded } from './use-loaded.ts';
import './HomePage.css';

const loadBattles = (): Promise<ListedBattle[]> => unwrap(api.battles.$get());
const newBattle = (): void => navigate('battles', 'new');

const STEPS = [
  ['Paste', "each player's orders, as they sent them."],
  ['Roll', 'the round. Every number shows its working, and you have the last word.'],
  ['Copy', 'a finished post for the thread, and a private message for each player.'],
];

export function HomePage(): ReactNode {
  const { systems } = useForums();
  const { value: battles, failure, reload } = useLoaded(loadBattles);
  const [refusal, setRefusal] = useState<string | null>(null);
  const attempt = (opening: Promise<void>): void => void opening.catch((error) => setRefusal(messageOf(error)));
  const sample = (system?: string): void => attempt(openSample(system));
  const openFile = (): void => attempt(openBattleFile());
  useCommands([
    { group: 'Battles', label: 'New battle', keys: ['N'], run: newBattle },
    { group: 'Battles', label: 'Open the sample battle', run: () => sample() },
    { group: 'Battles', label: 'Open a battle script or file', run: openFile },
  ]);

  const isFirstVisit = battles?.length === 0;
  const starts = (
    <div className="row wrap">
      <div className="split-button">
        <Button variant={isFirstVisit ? 'primary' : 'plain'} icon={Play} onClick={() => sample()}>
          Open the sample battle
        </Button>
        <Menu
          align="end"
          trigger={<Button variant={isFirstVisit ? 'primary' : 'plain'} icon={ChevronDown} aria-label="Samples of other systems" />}
          items={[{ heading: 'A sample of' }, ...systems.map(({ id, name }) => ({ label: name, onSelect: () => sample(id) }))]}
        />
      </div>
      <Button icon={FileUp} onClick={openFile}>
        Open a battle script or file
      </Button>
      <Button variant={isFirstVisit ? 'plain' : 'primary'} icon={Plus} onClick={newBattle}>
        New battle
      </Button>
    </div>
  );
  const notices = (
    <>
      {failure && (
        <Notice tone="danger" action={<Button size="small" onClick={reload}>Try again</Button>}>
          {failure}
        </Notice>
      )}
      {refusal && <Notice tone="danger">{refusal}</Notice>}
    </>
  );

  if (isFirstVisit) {
    return (
      <div className="page welcome">
        <Swords aria-hidden />
        <h1>Moderate a battle in three steps</h1>
        <ol className="welcome-steps">
          {STEPS.map(([verb, rest], index) => (
            <li key={verb} className="card">
              <h2>
                <span className="numbers">{index + 1}</span> {verb}
              </h2>
              <p className="muted">{rest}</p>
            </li>
          ))}
        </ol>
        {starts}
        <p className="muted">The sample has its orders in already. Open it and press Roll round.</p>
        {notices}
      </div>
    );
  }
  return (
    <div className="page">
      {battles && (
        <header className="row wrap">
          <h1 className="grow">Battles</h1>
          {starts}
        </header>
      )}
      {notices}
      {battles && <BattleList battles={battles} onChanged={reload} />}
    </div>
  );
}
