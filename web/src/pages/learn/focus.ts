import { useEffect, useRef } from "preact/hooks";

/** A ref whose element takes the focus when it appears, so that the keyboard never loses its place. */
export function useFocus<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
