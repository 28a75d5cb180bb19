import { z } from 'zod';
import type { System } from '../../engine/core/system.ts';
import { SYSTEMS, systemById } from '../../engine/systems/registry.ts';
import { reply, routes } from './route.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export type ListedSystem = Pick<System, 'id' | 'name' | 'summary' | 'defaultMarkup'>;

export interface SystemDetails extends ListedSystem {
  schemas: Record<keyof System['schemas'], JsonSchema>;
}

/** What may be typed, for a form or for Monaco. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

function listed({ id, name, summary, defaultMarkup }: System): ListedSystem {
  return { id, name, summary, defaultMarkup };
}

function detailsOf(system: System): SystemDetails {
  const { rulebook, entry, sheet, orders, ruling } = system.schemas;
  return {
    ...listed(system),
    schemas: {
      rulebook: jsonSchemaOf(rulebook),
      entry: jsonSchemaOf(entry),
      sheet: jsonSchemaOf(sheet),
      orders: jsonSchemaOf(orders),
      ruling: jsonSchemaOf(ruling),
    },
  };
}

export const systemRoutes = routes()
  .get('/', () => reply(SYSTEMS.map(listed)))
  .get('/:systemId', (c) => reply(detailsOf(systemById(c.req.param('systemId')))));
