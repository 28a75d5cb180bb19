import { ArrowUp, ChevronDown, ChevronUp, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/index.ts';
import { Block } from './Block.tsx';
import { Cell } from './Cell.tsx';
import { Chips } from './Chips.tsx';
import { Problems } from './Problems.tsx';
import { isFields, isSmall, shapeOf, startingValue, variantFor, type Shape } from './shape.ts';
import {
  fieldSlots,
  itemSlot,
  itemsOf,
  problemsBeside,
  problemsUnder,
  useForm,
  type Slot,
  type SlotProps,
} from './slot.ts';
import { Table, tableRows } from './Table.tsx';
import { AddButton, VariantSelect } from './Variants.tsx';

/* Groups, lists and unions hold each other, so they share a file. */

function isSet({ value, fallback }: Slot): boolean {
  return value !== undefined && JSON.stringify(value) !== JSON.stringify(fallback);
}

const sitsInRow = (shape: Shape): boolean => isSmall(shape) || shape.control === 'tick-box';

function Group({ slot, shape, hidden = [] }: SlotProps<'group'> & { hidden?: readonly string[] }): ReactNode {
  const { root, explained } = useForm();
  const [unfolded, setUnfolded] = useState(false);
  const parts = fieldSlots(slot, shape)
    .map(([key, field]) => ({ key, field, shape: shapeOf(field.schema, root) }))
    .filter((part) => part.shape.control !== 'fixed' && !hidden.includes(part.key));

  // A folded field that has shown itself stays, or it would vanish under the hand that empties it.
  const [seen, setSeen] = useState<string[]>([]);
  const fresh = parts.filter(
    ({ key, field }) =>
      field.schema.advanced && !seen.includes(key) && (isSet(field) || field.problems.length > 0),
  );
  if (fresh.length > 0) setSeen([...seen, ...fresh.map(({ key }) => key)]);
  const folded = parts.filter(({ key, field }) => field.schema.advanced && !explained && !seen.includes(key));

  const shown = parts.filter((part) => unfolded || !folded.includes(part));
  const inRow = shown.filter((part) => sitsInRow(part.shape));
  const ticks = explained ? [] : inRow.filter((part) => part.shape.control === 'tick-box');
  const draw = (some: typeof parts): ReactNode =>
    some.map(({ key, field }) => <Part key={key} slot={field} />);
  return (
    <div className="form-group">
      <div className="form-row">{draw(inRow.filter((part) => !ticks.includes(part)))}</div>
      <div className="form-ticks">{draw(ticks)}</div>
      {draw(shown.filter((part) => !inRow.includes(part)))}
      <Problems problems={problemsBeside(slot.problems, [...hidden, ...parts.map(({ key }) => key)])} />
      {folded.length > 0 && (
        <Button
          variant="ghost"
          size="small"
          className="form-add"
          icon={unfolded ? ChevronUp : ChevronDown}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? 'Fewer options' : 'More options'}
        </Button>
      )}
    </div>
  );
}

/** What a slot holds, without a title of its own. */
export function Contents({ slot, hidden }: { slot: Slot; hidden?: readonly string[] }): ReactNode {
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
  return rows ? <Table slot={slot} rows={rows} /> : <Group slot={slot} shape={shape} hidden={hidden} />;
}

function List({ slot, shape: { each } }: SlotProps<'list'>): ReactNode {
  const { root } = useForm();
  const [items, setItems] = itemsOf(slot);
  const inner = shapeOf(each, root);
  if (isSmall(inner) && !(inner.control === 'box' && inner.numeric))
    return <Chips slot={slot} each={inner} />;

  const full = items.length >= (slot.schema.maxItems ?? Infinity);
  const adder = !full && <AddButton slot={slot} each={each} add={(item) => setItems([...items, item])} />;
  if (items.length === 0 && slot.problems.length === 0) return adder;
  const card = (item: unknown, index: number): ReactNode => {
    const title =
      (inner.control === 'union' ? variantFor(inner.variants, item)?.label : each.title) ??
      `${slot.label} ${index + 1}`;
    const raised = (): unknown[] => items.toSpliced(index - 1, 2, item, items[index - 1]);
    return (
      <div key={index} className="form-card" role="group" aria-label={title}>
        <div className="form-card-title">
          <span className="grow truncate">{title}</span>
          {index > 0 && (
            <IconButton
              size="small"
              icon={ArrowUp}
              label={`Move ${title} up`}
              onClick={() => setItems(raised())}
            />
          )}
          <IconButton
            size="small"
            icon={X}
            label={`Remove ${title}`}
            onClick={() => setItems(items.toSpliced(index, 1))}
          />
        </div>
        <Contents slot={itemSlot(slot, each, index, title)} />
      </div>
    );
  };
  const cell = (_: unknown, index: number): ReactNode => (
    <Part key={index} slot={itemSlot(slot, each, index, String(index + 1))} />
  );
  return (
    <Block slot={slot}>
      {isSmall(inner) ? <div className="form-row">{items.map(cell)}</div> : items.map(card)}
      <Problems problems={problemsBeside(slot.problems, [...items.keys()])} />
      <div className="row">
        {adder}
        {isSmall(inner) && items.length > 0 && (
          <Button variant="ghost" size="small" icon={X} onClick={() => setItems(items.slice(0, -1))}>
            Remove the last
          </Button>
        )}
      </div>
    </Block>
  );
}

/** Values under names that the editor chooses, such as a number of rounds for each of some jutsu. */
function Pairs({ slot, shape: { key: keySchema, each } }: SlotProps<'pairs'>): ReactNode {
  const { root } = useForm();
  const held = slot.value ?? slot.fallback;
  const pairs = Object.entries(isFields(held) ? held : {});
  const setPairs = (next: [string, unknown][]): void => slot.onChange(Object.fromEntries(next));
  const names: Slot = {
    ...slot,
    value: pairs.map(([name]) => name),
    fallback: undefined,
    problems: problemsBeside(
      slot.problems,
      pairs.map(([name]) => name),
    ),
    onChange: (kept = []) =>
      setPairs(
        (kept as string[]).map(
          (name) => pairs.find(([key]) => key === name) ?? [name, startingValue(each, root)],
        ),
      ),
  };
  const part = ([name, value]: [string, unknown], index: number): ReactNode => {
    const onChange = (next: unknown = ''): void => setPairs(pairs.with(index, [name, next]));
    return (
      <Part
        key={name}
        slot={{
          schema: each,
          label: name,
          value,
          fallback: undefined,
          required: true,
          problems: problemsUnder(slot.problems, name),
          onChange,
        }}
      />
    );
  };
  return (
    <div className="form-group">
      <Chips slot={names} each={shapeOf({ type: 'string', ...keySchema }, root)} />
      <div className={sitsInRow(shapeOf(each, root)) ? 'form-row' : 'form-group'}>{pairs.map(part)}</div>
    </div>
  );
}

/** A slot with its title, in whichever control its schema calls for. */
export function Part({ slot }: { slot: Slot }): ReactNode {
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
      return <List slot={slot} shape={shape} />;
    case 'pairs':
      return <Pairs slot={slot} shape={shape} />;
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
      return <GroupBlock slot={slot} />;
  }
}

/** A group that may be left out is only a button until it is wanted. */
function GroupBlock({ slot }: { slot: Slot }): ReactNode {
  const { root } = useForm();
  const [wanted, setWanted] = useState(false);
  const optional = !slot.required && slot.fallback === undefined;
  const want = (wants: boolean): void => {
    setWanted(wants);
    slot.onChange(wants ? startingValue(slot.schema, root) : undefined);
  };
  if (optional && slot.value === undefined && !wanted && slot.problems.length === 0) {
    return (
      <Button
        variant="ghost"
        size="small"
        className="form-add"
        icon={Plus}
        title={slot.schema.description}
        onClick={() => want(true)}
      >
        {slot.label}
      </Button>
    );
  }
  return (
    <Block slot={slot} onRemove={optional ? () => want(false) : undefined}>
      <Contents slot={slot} />
    </Block>
  );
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
