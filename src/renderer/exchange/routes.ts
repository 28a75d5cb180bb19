import { api } from '../api.ts';

export const forumExchange = api.exchange.forums[':forumId'];
export const importApi = api.exchange.imports[':id'];
export const runApi = importApi.runs[':run'];
