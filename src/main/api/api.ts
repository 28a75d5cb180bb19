import { battleRoutes } from './battles.ts';
import { deadlineRoutes } from './deadlines.ts';
import { forumRoutes } from './forums.ts';
import { libraryRoutes } from './library/routes.ts';
import { routes } from './route.ts';
import { systemRoutes } from './systems.ts';

export const api = routes()
  .route('/systems', systemRoutes)
  .route('/forums', forumRoutes)
  .route('/library', libraryRoutes)
  .route('/battles', battleRoutes)
  .route('/battles', deadlineRoutes);

export type Api = typeof api;
