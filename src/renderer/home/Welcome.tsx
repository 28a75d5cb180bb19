import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = [
  ['Paste', "Each player's orders, as they sent them."],
  ['Roll', 'The round is worked out. Every number shows its working, and you have the last word.'],
  ['Copy', 'A finished post for the thread, and a private message for each player.'],
];

export function Welcome(): ReactNode {
  return (
    <>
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
    </>
  );
}
