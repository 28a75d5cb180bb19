import type { System } from '../../engine/core/system.ts';
import { SYSTEMS } from '../../engine/systems/registry.ts';
import { reply, routes } from './route.ts';

export type ListedSystem = Pick<System, 'id' | 'name' | 'summary'>;

export const systemRoutes = routes().get('/', () =>
  reply(SYSTEMS.map(({ id, name, summary }): ListedSystem => ({ id, name, summary }))),
);
