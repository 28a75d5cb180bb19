import { useState, type ComponentProps, type ReactNode } from 'react';
import { Menu } from '../../ui/index.ts';

export interface ClickMenuProps extends ComponentProps<'button'> {
  items: ComponentProps<typeof Menu>['items'];
}

/** A menu button that can also be dragged: the press, which would open the menu and cancel the drag, is kept from it. */
export function ClickMenu({ items, ...button }: ClickMenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Menu
      open={open}
      onOpenChange={setOpen}
      items={items}
      trigger={
        <button
          type="button"
          {...button}
          onPointerDownCapture={(event) => event.stopPropagation()}
          onClick={() => setOpen(!open)}
        />
      }
    />
  );
}
