import { useState, type ReactNode } from 'react';
import type { FighterScreen } from '../../../engine/battle/screen.ts';
import { teamColour } from '../../boards/parts/index.ts';
import { Dialog, Kbd, messageOf, Notice } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';
import { fileMessage } from './paste-anywhere.ts';

const KEYS = 9;

export function WhoseMessage({ message, onClose }: { message: string; onClose: () => void }): ReactNode {
  const desk = useDesk();
  const { screen } = desk.battle;
  const [failure, setFailure] = useState<string | null>(null);
  const likeliest = screen.fighters.find(({ awaited, sent }) => awaited && !sent);

  function choose(fighter: FighterScreen): void {
    fileMessage(desk, fighter, message).then(onClose, (error: unknown) => setFailure(messageOf(error)));
  }

  return (
    <Dialog title="Whose message is this?" description="Press their number." onClose={onClose}>
      <div
        className="stack"
        onKeyDown={(event) => {
          const fighter = screen.fighters[Number(event.key) - 1];
          if (fighter && !event.repeat) choose(fighter);
        }}
      >
        <div className="whose-choices">
          {screen.fighters.map((fighter, index) => (
            <button
              key={fighter.id}
              className="button"
              autoFocus={fighter === likeliest}
              onClick={() => choose(fighter)}
            >
              {index < KEYS && <Kbd keys={String(index + 1)} />}
              <span className="team-dot" style={{ background: teamColour(screen, fighter.sheet.team) }} />
              <span className="grow truncate">{fighter.sheet.name}</span>
              <span className="muted small">{fighter.sent ? 'replace' : fighter.awaited && 'awaited'}</span>
            </button>
          ))}
        </div>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <p className="message-text" tabIndex={0}>
          {message}
        </p>
      </div>
    </Dialog>
  );
}
