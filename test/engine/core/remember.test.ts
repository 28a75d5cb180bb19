import { expect, test, vi } from 'vitest';
import { withLazy } from '../../../src/engine/core/remember.ts';

test('a lazy field is made once, when first read, and is then a field like any other', () => {
  const board = vi.fn(() => ['lane']);
  const step = withLazy({ round: 1 }, { board });
  expect(board).not.toHaveBeenCalled();
  expect({ ...step }).toEqual({ round: 1, board: ['lane'] });
  expect(JSON.stringify(step)).toBe('{"round":1,"board":["lane"]}');
  expect(board).toHaveBeenCalledOnce();
  expect(withLazy({}, { board: () => 'another' }).board).toBe('another');
});
