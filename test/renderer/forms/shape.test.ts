import { describe, expect, test } from 'vitest';
import { formSchemaOf, type FormSchema } from '../../../src/engine/library/form-schema.ts';
import { SYSTEMS } from '../../../src/engine/systems/registry.ts';
import { readNumber } from '../../../src/renderer/forms/read-number.ts';
import { shapeOf, startingValue, variantFor } from '../../../src/renderer/forms/shape.ts';

test.each([
  ['2.9', 2.9],
  ['2,9', 2.9],
  ['0,125', 0.125],
  ['x2.9', 2.9],
  ['1,000', 1_000],
  [' 15 % ', 15],
  ['−5', -5],
  ['+7', 7],
  ['', null],
  ['-', null],
  ['1e3', null],
  ['damage / 2', null],
])('"%s" is read as %s', (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});

/** The places in a value that no control of the form would show. */
function unshown(schema: FormSchema, root: FormSchema, value: unknown, place: string): string[] {
  const shape = shapeOf(schema, root);
  const within = (part: (key: string) => FormSchema | undefined) =>
    Object.entries(value ?? {}).flatMap(([key, inner]) => {
      const field = part(key);
      return field ? unshown(field, root, inner, `${place}.${key}`) : [`${place}.${key}`];
    });
  switch (shape.control) {
    case 'union': {
      const variant = variantFor(shape.variants, value);
      return variant ? unshown(variant.schema, root, value, place) : value === undefined ? [] : [place];
    }
    case 'group':
      return within((key) => new Map(shape.fields).get(key));
    case 'list':
    case 'pairs':
      return within(() => shape.each);
    case 'tuple':
      return within((key) => shape.items[Number(key)]);
    default:
      return typeof value === 'object' && value !== null ? [place] : [];
  }
}

describe.each(SYSTEMS)('$name', ({ schemas, starterCatalog, sample }) => {
  test('the form has a control for every part of the starter entries, sample sheets and rulebook', () => {
    const cases = [
      ...starterCatalog.map((entry) => [schemas.entry, entry, entry.name] as const),
      ...(sample as { fighters: object[] }).fighters.map((sheet) => [schemas.sheet, sheet, 'sheet'] as const),
      [schemas.rulebook, schemas.rulebook.parse({}), 'rulebook'] as const,
    ];
    expect(
      cases.flatMap(([schema, value, name]) =>
        unshown(formSchemaOf(schema), formSchemaOf(schema), value, name),
      ),
    ).toEqual([]);
  });

  test('every kind of entry or effect is known for what it is as soon as it is added', () => {
    const root = formSchemaOf(schemas.entry);
    const seen = new Set<string>();
    const visit = (schema: FormSchema): void => {
      const shape = shapeOf(schema, root);
      if (seen.has(JSON.stringify(schema))) return;
      seen.add(JSON.stringify(schema));
      if (shape.control === 'group') shape.fields.forEach(([, field]) => visit(field));
      if (shape.control === 'list') visit(shape.each);
      if (shape.control !== 'union') return;
      expect(new Set(shape.variants.map(({ label }) => label)).size).toBe(shape.variants.length);
      for (const variant of shape.variants) {
        expect(variantFor(shape.variants, startingValue(variant.schema, root))?.label).toBe(variant.label);
        visit(variant.schema);
      }
    };
    visit(root);
    expect(seen.size).toBeGreaterThan(10);
  });
});
