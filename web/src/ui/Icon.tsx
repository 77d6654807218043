export const CROSS = "M6 6l12 12M18 6L6 18";
export const PLUS = "M5 12h14M12 5v14";

/** A decorative line drawing, from a path on a 24 by 24 grid. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
