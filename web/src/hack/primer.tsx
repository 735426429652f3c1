import type { VNode } from 'preact';

const EXAMPLE = [
  ['M', 'M'],
  ['E', 'I'],
  ['N', 'N'],
  ['D', 'E'],
];

/** The rules, with likeness by example. It lies beside or above the board and never hides it. */
export function Primer({ onClose }: { onClose: () => void }): VNode {
  const row = (label: string, side: number): VNode => (
    <div>
      <span>{label}</span>
      {EXAMPLE.map((pair, at) => (
        <b key={at} class={pair[0] === pair[1] ? 'same' : ''}>
          {pair[side]}
        </b>
      ))}
    </div>
  );
  return (
    <section class="primer" aria-label="How to play">
      <p>
        One of the words is the password. A wrong guess tells you its <strong>likeness</strong>: how many
        letters are right <em>and</em> in place.
      </p>
      <div
        class="example"
        role="img"
        aria-label="If the password is MINE, the guess MEND has likeness 2, for M and N. Its E is in the wrong place."
      >
        {row('Guess', 0)}
        {row('Password', 1)}
        <p>
          <strong>Likeness 2.</strong> The E is out of place.
        </p>
      </div>
      <p>
        Paired brackets like <code>[#%]</code> are free tricks: they remove a wrong word or restore your
        tries.
      </p>
      <button type="button" onClick={onClose}>
        Got it
      </button>
    </section>
  );
}
