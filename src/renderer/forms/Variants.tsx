import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import { Button, Menu } from '../ui/index.ts';
import { Input } from './Input.tsx';
import { isFields, shapeOf, startingValue, variantFor, type Variant } from './shape.ts';
import { itemsOf, useForm, type Slot, type SlotProps } from './slot.ts';

/** Changing the kind keeps the fields that both kinds have. */
function converted(value: unknown, to: Variant, root: FormSchema): unknown {
  const start = startingValue(to.schema, root);
  if (!isFields(start) || !isFields(value)) return start;
  const shared = Object.entries(value).filter(([key]) => key !== to.key && to.schema.properties?.[key]);
  return { ...start, ...Object.fromEntries(shared) };
}

export function VariantSelect({
  slot,
  shape: { variants },
  label,
}: SlotProps<'union'> & { label: string }): ReactNode {
  const { root } = useForm();
  const value = slot.value ?? slot.fallback;
  const choose = (chosen: unknown): void => {
    const variant = variants.find((known) => known.label === chosen);
    slot.onChange(variant && converted(value, variant, root));
  };
  const choice = {
    ...slot,
    value: variantFor(variants, value)?.label,
    required: slot.required || slot.fallback !== undefined,
    fallback: undefined,
    problems: [],
    onChange: choose,
  };
  return (
    <Input
      slot={choice}
      shape={{ control: 'choice', choices: variants.map((one) => ({ value: one.label, label: one.label })) }}
      aria-label={label}
    />
  );
}

/** Adds to a list, asking which kind where there are several. */
export function AddButton({
  slot,
  each,
  add,
}: {
  slot: Slot;
  each: FormSchema;
  add: (item: unknown) => void;
}): ReactNode {
  const { root } = useForm();
  const shape = shapeOf(each, root);
  const button = (onClick?: () => void): ReactElement => (
    <Button
      variant="ghost"
      size="small"
      className="form-add"
      icon={Plus}
      aria-label={`Add to ${slot.label}`}
      title={slot.schema.description}
      onClick={onClick}
    >
      {itemsOf(slot)[0].length === 0 ? slot.label : 'Add another'}
    </Button>
  );
  if (shape.control !== 'union') return button(() => add(startingValue(each, root)));
  const items = shape.variants.map(({ label, schema }) => ({
    label,
    onSelect: () => add(startingValue(schema, root)),
  }));
  return <Menu trigger={button()} items={items} />;
}
