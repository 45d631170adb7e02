/** Hands played here join the lists a batch at a time, so a list is asked for until it is whole. */
import { api, type Query } from "../../../api";
import type { HandCollections, HandList } from "../../../wire.gen";

async function whole<T extends { complete: boolean }>(
  path: string,
  query: Query,
  signal?: AbortSignal,
): Promise<T> {
  const answer = await api.get<T>(path, query, signal);
  return answer.complete ? answer : whole(path, query, signal);
}

export function fetchHands(query: Query, signal: AbortSignal): Promise<HandList> {
  return whole("/api/hands", query, signal);
}

export function fetchCollections(signal?: AbortSignal): Promise<HandCollections> {
  return whole("/api/collections", {}, signal);
}
