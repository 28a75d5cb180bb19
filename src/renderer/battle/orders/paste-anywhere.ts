import { useEffect, useEffectEvent } from 'react';
import type { FighterScreen } from '../../../engine/battle/screen.ts';
import { shortNames } from '../../boards/parts/index.ts';
import { dismissOffers, toast, toastError } from '../../ui/index.ts';
import { isOverlayOpen, takesText } from '../../ui/keys.ts';
import { useDesk, type Desk } from '../desk.ts';
import { mainPost } from '../posts/copying.ts';
import { showKeyedQuery } from './queries.ts';

/** Brings the fighter's box into sight, and gives the words for what became of the message. */
export function showFiled(desk: Desk, { id, sheet, submission }: FighterScreen): string {
  desk.show({ sideTab: 'orders', sealed: null, filed: id });
  requestAnimationFrame(() => {
    document.getElementById(`orders-${id}`)?.scrollIntoView({ block: 'nearest' });
    showKeyedQuery();
  });
  return `Read as ${sheet.name}'s ${submission.message === '' ? '' : 'new '}orders.`;
}

export async function fileMessage(desk: Desk, message: string): Promise<void> {
  const { sender, before, after } = await desk.deliver(message);
  const fighter = before.screen.fighters.find(({ id }) => id === sender.fighter);
  if (!fighter) return desk.show({ dialog: { kind: 'whose-message', message, ...sender } });

  async function takeBack(): Promise<void> {
    const { battle } = await desk.settled();
    if (battle.version !== after.version)
      throw new Error('The battle has changed since that paste. Use Undo, or clear those orders.');
    if (after.version !== before.version) await desk.travel('undo');
    desk.show({ dialog: { kind: 'whose-message', message, reason: '', candidates: [] } });
  }
  const short = shortNames(before.screen.fighters.map(({ sheet }) => sheet.name));
  const action = {
    label: `Not ${short(fighter.sheet.name)}'s`,
    run: () => void takeBack().catch(toastError),
  };
  toast(`${showFiled(desk, fighter)} ${short(sender.reason)}`, { action });
}

async function deliver({ settled }: Desk, message: string): Promise<void> {
  const desk = await settled();
  const { screen, copies, correcting } = desk.battle;
  if (screen.phase === 'over')
    return toast('This battle is over, so it takes no orders.', { tone: 'warning' });
  const isPosted = copies.some(({ key }) => key === mainPost(screen)?.key);
  if (isPosted && !correcting && !screen.verdict)
    desk.show({ sealed: null, dialog: { kind: 'which-round', message } });
  else await fileMessage(desk, message);
}

/** A paste outside any text box is a player's message. */
export function usePasteAnywhere(): void {
  const desk = useDesk();
  // Once the round moves on, a paste can no longer be handed to someone else.
  const { round, phase } = desk.battle.screen;
  useEffect(dismissOffers, [round, phase]);
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const message = event.clipboardData?.getData('text/plain') ?? '';
    if (takesText(event.target) || isOverlayOpen() || message.trim() === '') return;
    event.preventDefault();
    deliver(desk, message).catch(toastError);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    addEventListener('paste', listener);
    return () => removeEventListener('paste', listener);
  }, []);
}
