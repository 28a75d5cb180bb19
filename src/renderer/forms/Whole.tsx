import type { ReactNode } from 'react';
import { Block } from './Block.tsx';
import { Cell } from './Cell.tsx';
import { Group, GroupBlock } from './Group.tsx';
import { List } from './List.tsx';
import { Pairs } from './Pairs.tsx';
import { Problems } from './Problems.tsx';
import { shapeOf, sitsInRow, variantFor } from './shape.ts';
import { itemSlot, problemsBeside, useForm, type Slot } from './slot.ts';
import { Table, tableRows } from './Table.tsx';
import { VariantSelect } from './Variants.tsx';

/** What a slot holds, without a title of its own. */
function Contents({ slot, hidden }: { slot: Slot; hidden?: readonly string[] }): ReactNode {
  const { root } = useForm();
  const shape = shapeOf(slot.schema, root);
  if (shape.control === 'union') {
    const value = slot.value ?? slot.fallback;
    const variant = variantFor(shape.variants, value);
    if (!variant) return <Problems problems={slot.problems} />;
    return (
      <Contents
        key={variant.label}
        slot={{ ...slot, schema: variant.schema, value, fallback: undefined, required: true }}
        hidden={hidden}
      />
    );
  }
  if (shape.control !== 'group') {
    return (
      <div className={sitsInRow(shape) ? 'form-row' : undefined}>
        <Part slot={slot} />
      </div>
    );
  }
  const rows = tableRows(slot, root);
  return rows ? (
    <Table slot={slot} rows={rows} />
  ) : (
    <Group slot={slot} shape={shape} hidden={hidden} part={Part} />
  );
}

/** A slot with its title, in whichever control its schema calls for. */
function Part({ slot }: { slot: Slot }): ReactNode {
  const { root } = useForm();
  const shape = shapeOf(slot.schema, root);
  switch (shape.control) {
    case 'fixed':
      return null;
    case 'tick-box':
    case 'choice':
    case 'box':
    case 'prose':
    case 'entry':
      return <Cell slot={slot} shape={shape} />;
    case 'list':
      return <List slot={slot} shape={shape} part={Part} contents={Contents} />;
    case 'pairs':
      return <Pairs slot={slot} shape={shape} part={Part} />;
    case 'tuple':
      return (
        <Block slot={slot}>
          <div className="form-row">
            {shape.items.map((item, index) => (
              <Part key={index} slot={itemSlot(slot, item, index, item.title ?? String(index + 1))} />
            ))}
          </div>
          <Problems problems={problemsBeside(slot.problems, [...shape.items.keys()])} />
        </Block>
      );
    case 'union':
      return (
        <Block slot={slot}>
          <VariantSelect slot={slot} shape={shape} label={`${slot.label}: which kind`} />
          <Contents slot={slot} />
        </Block>
      );
    case 'group':
      return (
        <GroupBlock slot={slot}>
          <Contents slot={slot} />
        </GroupBlock>
      );
  }
}

/** The whole form. A union at the top, as of a catalog's entries, starts with the choice of kind. */
export function Whole({ slot, hidden }: { slot: Slot; hidden: readonly string[] }): ReactNode {
  const shape = shapeOf(slot.schema, slot.schema);
  return (
    <>
      {shape.control === 'union' && !hidden.includes('kind') && (
        <label className="form-kind">
          Kind
          <VariantSelect slot={slot} shape={shape} label="Kind" />
        </label>
      )}
      <Contents slot={slot} hidden={hidden} />
    </>
  );
}
