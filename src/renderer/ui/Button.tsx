import type { LucideIcon } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import './Button.css';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'ghost' | 'danger';
  size?: 'normal' | 'small';
  icon?: LucideIcon;
}

export function Button({
  variant = 'plain',
  size = 'normal',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const icon = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  return (
    <button type="button" className={`button ${className}`} data-variant={variant} data-size={size} {...rest}>
      {icon}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      className={`icon-button ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
