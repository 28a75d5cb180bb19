import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import type { BoardProps } from '../contract.ts';

interface ForumDiceProps extends Pick<BoardProps, 'screen' | 'edit' | 'readOnly'> {
  /** By address, what the players say the forum rolled. */
  claimed: Record<string, number>;
}

/** Offers the dice that players state, for the moderator to check against the thread and take in one click. */
export function ForumDice({ screen, edit, readOnly, claimed }: ForumDiceProps): ReactNode {
  const dice = Object.entries(claimed);
  if (
    readOnly ||
    screen.phase !== 'orders' ||
    dice.every(([address, face]) => screen.typedDice[address] === face)
  )
    return null;
  const faces = new Intl.ListFormat('en-GB').format(dice.map(([, face]) => String(face)));
  return (
    <Button
      size="small"
      variant="primary"
      icon={Dices}
      onClick={() => edit({ type: 'type-dice', dice: claimed })}
    >
      Use the forum’s {dice.length === 1 ? 'die' : 'dice'}: {faces}
    </Button>
  );
}
