/** A leather dice cup, mouth down. */
export function Cup({ state = "" }: { state?: "" | "rattling" | "tilted" | "lifted" }) {
  return (
    <svg class={`cup ${state}`} viewBox="0 0 120 130" aria-hidden="true">
      <ellipse cx="62" cy="113" rx="57" ry="16" fill="#0005" />
      <path d="M23 28C25 11 39 5 60 5s35 6 37 23l10 78c0 21-94 21-94 0z" fill="#4c2318" />
      <path d="M23 28C25 11 39 5 60 5c14 0 21 8 22 23l5 91c-30 7-74 1-74-13z" fill="#753a23" />
      <path
        d="M36 20c-2 3-3 6-3 10l-6 58"
        fill="none"
        stroke="#a86238"
        stroke-width="5"
        stroke-linecap="round"
      />
      <path d="M14 96c8 18 84 18 92 0l4 11c0 22-100 22-100 0z" fill="var(--brass)" />
      <path d="M86 107c10-2 18-6 20-11l4 11c0 7-10 11-23 14z" fill="#b88a38" />
      <g fill="none" stroke="var(--brass)" stroke-linecap="round">
        <path d="M23 31c12 10 62 10 74 0" stroke-width="3" />
        <path d="M18 88c12 14 72 14 84 0" stroke-dasharray="3 4" />
      </g>
      <g transform="translate(59 68) rotate(-12)" fill="var(--brass)">
        <rect
          x="-14"
          y="-14"
          width="28"
          height="28"
          rx="7"
          fill="none"
          stroke="var(--brass)"
          stroke-width="2"
        />
        {[-6.5, 0, 6.5].map((at) => (
          <circle key={at} cx={at} cy={-at} r="2.7" />
        ))}
      </g>
    </svg>
  );
}
