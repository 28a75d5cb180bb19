import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './EmptyState.css';

export interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      {Icon && <Icon aria-hidden />}
      <h2>{title}</h2>
      {children && <div className="muted">{children}</div>}
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}
