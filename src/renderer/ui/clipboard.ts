import { messageOf, toast } from './Toast.tsx';

/** Copies, and says so: "Copied the reminder." Gives false when the clipboard refused. */
export async function copyText(text: string, what: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}.`);
    return true;
  } catch (error) {
    toast(`Could not copy ${what}: ${messageOf(error)}`, { tone: 'danger' });
    return false;
  }
}
