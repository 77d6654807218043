import "./name.css";
import { letters, partsOf } from "./likeNames";

const NEVER_CUT = 3;

/** A name on one line. Short of room, it keeps its number and what sets it apart in `company`. */
export function Name({ name, company }: { name: string; company: string[] }) {
  const { parts, number } = partsOf(name, company);
  return (
    <bdi class="name" translate={false}>
      {parts.map((part, place) => (
        <span key={place} class={letters(part).length > NEVER_CUT ? "long" : ""}>
          {part}
        </span>
      ))}
      {number && <span>{number}</span>}
    </bdi>
  );
}
