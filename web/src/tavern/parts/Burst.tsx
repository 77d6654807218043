import "./burst.css";

const PIECES = 28;

/** Scraps that fly out from the middle: of a balloon, a bomb or a drink, or in a winner's honour. */
export function Burst({ kind }: { kind: "balloon" | "bomb" | "splash" | "fumes" | "confetti" }) {
  return (
    <span class={`burst ${kind}`} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{ "--angle": `${index * 137.5}deg`, "--far": 0.5 + (index % 5) / 8 }}
        />
      ))}
    </span>
  );
}
