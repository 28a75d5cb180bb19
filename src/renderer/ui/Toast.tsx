import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import { Notice, type Tone } from './Notice.tsx';
import './Toast.css';

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run: () => void };
}

interface Shown extends ToastOptions {
  text: string;
}

const useToasts = create<{ shown: Shown[] }>(() => ({ shown: [] }));

function dismiss(gone: Shown): void {
  useToasts.setState(({ shown }) => ({ shown: shown.filter((other) => other !== gone) }));
}

export function toast(text: string, options: ToastOptions = {}): void {
  const next: Shown = { text, tone: 'good', ...options };
  // An older confirmation would mislead: only one text is on the clipboard. The last failure stays to be read.
  const failure = useToasts
    .getState()
    .shown.findLast((other) => other.tone === 'danger' && other.text !== text);
  useToasts.setState({ shown: failure ? [failure, next] : [next] });
  setTimeout(() => dismiss(next), next.tone === 'danger' || next.action ? 10_000 : 3_500);
}

/** For a page that is closing or moving on, since its toasts' buttons would act on what is no longer there. */
export function dismissOffers(): void {
  useToasts.setState(({ shown }) => ({ shown: shown.filter(({ action }) => !action) }));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: isCancelled(error) ? 'plain' : 'danger' });
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const shown = useToasts((state) => state.shown);
  return (
    <div className="toasts" role="status" aria-live="polite" aria-label="Notifications">
      {children}
      {shown.map((one) => (
        <Notice
          key={one.text}
          tone={one.tone}
          action={
            <>
              {one.action && (
                <Button
                  size="small"
                  onClick={() => {
                    dismiss(one);
                    one.action?.run();
                  }}
                >
                  {one.action.label}
                </Button>
              )}
              <IconButton size="small" icon={X} label="Dismiss" onClick={() => dismiss(one)} />
            </>
          }
        >
          {one.text}
        </Notice>
      ))}
    </div>
  );
}
