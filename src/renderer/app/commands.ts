import { useEffect, useId } from 'react';
import { create } from 'zustand';
import { isOverlayOpen, matchesKeys, takesText } from '../ui/keys.ts';

/** Something the moderator can do now. It is in the palette, and on the shortcut sheet if it has keys. */
export interface Command {
  label: string;
  group: string;
  /** Such as "R" or "Mod+Shift+Z". The first is the one shown. */
  keys?: readonly string[];
  /** Whether the keys work in a text box too. */
  whileTyping?: boolean;
  /** Whether holding the keys down runs it again. */
  repeats?: boolean;
  disabled?: boolean;
  /** Left out of the palette. Its keys still work, for a command that judges for itself once earlier edits are in. */
  unlisted?: boolean;
  /** With none, the keys are handled elsewhere and only listed on the sheet. */
  run?: () => unknown;
}

const useOffered = create<Record<string, readonly Command[]>>(() => ({}));

/** Offers these commands for as long as the component is mounted. */
export function useCommands(commands: readonly Command[]): void {
  const owner = useId();
  useEffect(() => useOffered.setState({ [owner]: commands }));
  useEffect(
    () => () =>
      useOffered.setState(
        (offered) => Object.fromEntries(Object.entries(offered).filter(([id]) => id !== owner)),
        true,
      ),
    [owner],
  );
}

export function offeredCommands(): Command[] {
  return Object.values(useOffered.getState()).flat();
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || isOverlayOpen()) return;
  const typing = takesText(event.target);
  if (typing && event.key === 'Escape' && event.target instanceof HTMLElement) event.target.blur();
  const command = offeredCommands().find(
    ({ keys = [], disabled, whileTyping, run }) =>
      run && !disabled && (whileTyping || !typing) && keys.some((key) => matchesKeys(event, key)),
  );
  if (!command) return;
  event.preventDefault();
  // A held key would answer the next query, or copy the next player's message, unseen.
  if (!event.repeat || command.repeats) void command.run?.();
}
