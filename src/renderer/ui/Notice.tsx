import { CircleAlert, CircleCheck, Info, Lock, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './Notice.css';

export type Tone = 'plain' | 'accent' | 'good' | 'warning' | 'danger' | 'info' | 'secret';

const ICONS: Record<Tone, LucideIcon> = {
  plain: Info,
  accent: Info,
  info: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
  secret: Lock,
};

export interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({
  tone = 'plain',
  icon: Icon = ICONS[tone],
  action,
  children,
}: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}

export function Chip({
  tone = 'plain',
  className = '',
  ...rest
}: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return <span className={`chip ${className}`} data-tone={tone} {...rest} />;
}
