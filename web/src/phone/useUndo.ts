import { useState } from "preact/hooks";

/** Changes that can be taken back, one after another, until the value changes in some other way. */
export function useUndo<T>(value: T, set: (value: T) => void) {
  const [steps, setSteps] = useState<{ before: T; after: T }[]>([]);
  const last = steps.at(-1);
  const undoably = (after: T) => {
    setSteps([...steps, { before: value, after }]);
    set(after);
  };
  const undo =
    last?.after === value &&
    (() => {
      setSteps(steps.slice(0, -1));
      set(last.before);
    });
  return { undoably, undo };
}
