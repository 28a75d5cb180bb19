import { useEffect, useEffectEvent } from 'react';
import type { FighterScreen } from '../../../engine/battle/screen.ts';
import { toast, toastError } from '../../ui/index.ts';
import { isOverlayOpen, takesText } from '../../ui/keys.ts';
import { useDesk, type Desk } from '../desk.ts';

export async function fileMessage(
  desk: Desk,
  { id, sheet, submission }: FighterScreen,
  message: string,
): Promise<void> {
  desk.show({ sideTab: 'orders', sealed: null });
  await desk.save({ type: 'paste', fighter: id, message });
  document.getElementById(`orders-${id}`)?.scrollIntoView({ block: 'nearest' });
  const replaced =
    submission.message === '' || submission.message === message ? '' : ' The earlier message is kept.';
  toast(`Read as ${sheet.name}'s orders.${replaced}`);
}

async function deliver(desk: Desk, message: string): Promise<void> {
  const { battle } = await desk.settled();
  if (battle.screen.phase === 'over')
    return toast('This battle is over, so it takes no orders.', { tone: 'warning' });
  desk.show({ dialog: { kind: 'whose-message', message, reason: '', candidates: [] } });
}

/** A paste outside any text box is a player's message. */
export function usePasteAnywhere(): void {
  const desk = useDesk();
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
