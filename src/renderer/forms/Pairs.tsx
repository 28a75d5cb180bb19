import type { ReactNode } from 'react';
import { Chips } from './Chips.tsx';
import { isFields, shapeOf, sitsInRow, startingValue } from './shape.ts';
import { problemsBeside, problemsUnder, useForm, type Drawer, type Slot, type SlotProps } from './slot.ts';

/** Values under names that the editor chooses, such as a number of rounds for each of some jutsu. */
export function Pairs({
  slot,
  shape: { key: keySchema, each },
  part: Part,
}: SlotProps<'pairs'> & { part: Drawer }): ReactNode {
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
  const pair = ([name, value]: [string, unknown], index: number): ReactNode => {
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
      <div className={sitsInRow(shapeOf(each, root)) ? 'form-row' : 'form-group'}>{pairs.map(pair)}</div>
    </div>
  );
}
