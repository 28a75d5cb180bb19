import { useState, type ComponentProps, type ReactNode } from 'react';
import { Menu } from '../../ui/index.ts';

export interface ClickMenuProps extends ComponentProps<'button'> {
  items: ComponentProps<typeof Menu>['items'];
}

/** A menu button that can also be dragged: it opens on the click, where the kit's opens on the press. */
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
          onPointerDown={(event) => event.preventDefault()}
          onClick={() => setOpen(!open)}
        />
      }
    />
  );
}
