import { useRef } from "preact/hooks";
import type { Send } from "../../shared/props";

const DOUBLE_TAP_MILLISECONDS = 500;

/** Leave out the second half of a double tap, which the table would refuse as already done. */
export function useSingleTaps(send: Send): Send {
  const last = useRef({ text: "", at: 0 });
  return (command) => {
    const tap = { text: JSON.stringify(command), at: performance.now() };
    const again = tap.text === last.current.text;
    const quick = tap.at - last.current.at < DOUBLE_TAP_MILLISECONDS;
    // Quick taps are how a host fills a table with bots.
    if (again && quick && command.type !== "add_bot") return;
    last.current = tap;
    send(command);
  };
}
