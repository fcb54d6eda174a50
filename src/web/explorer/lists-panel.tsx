import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  countOccurrences,
  countSymbols,
  type Llos,
  swapSymbols,
} from "../../programs/llos/index.ts";
import { writeSymbol } from "../../racket/engine/values.ts";
import { drawLlos } from "./lists-drawing.ts";
import { readLlos, writeLlos } from "./lists-text.ts";
import { Action, Diagram, Exercise, Interaction } from "./parts.tsx";

/** What is in the text box, and its LLoS, which is empty if something is wrong with it. */
interface Draft {
  readonly text: string;
  readonly llos: Llos;
  readonly problem?: string;
}

const EXAMPLE: Llos = [["tea", "jam", "tea"], [], ["egg", "jam"], ["tea"]];

function draftOf(llos: Llos): Draft {
  return { text: writeLlos(llos), llos };
}

/** A list of lists of symbols: edit it, count in it and swap in it. */
export function ListsPanel(): JSX.Element {
  const [{ text, llos, problem }, setDraft] = useState(draftOf(EXAMPLE));
  const [wanted, setWanted] = useState({ s1: "tea", s2: "jam" });
  const [withSharers, setWithSharers] = useState(false);

  const symbols = [...new Set(llos.flat())].sort();
  const s1 = symbols.includes(wanted.s1) ? wanted.s1 : symbols[0];
  const s2 = symbols.includes(wanted.s2) ? wanted.s2 : symbols.at(-1);
  const swapped = s1 === undefined || s2 === undefined ? llos : swapSymbols(llos, s1, s2);

  function edit(typed: string): void {
    const read = readLlos(typed);
    setDraft(
      typeof read === "string"
        ? { text: typed, llos: [], problem: read }
        : { text: typed, llos: read },
    );
  }

  return (
    <Exercise
      id="lists"
      title="Lists of lists of symbols"
      summary="A list is a chain of cons cells. Each has two halves, its first and its rest. A slash is the empty list."
    >
      <div class="split">
        <div class="stack">
          <label class="field">
            <span class="label">The list, in Racket</span>
            <textarea
              rows={2}
              value={text}
              spellcheck={false}
              autocapitalize="off"
              aria-invalid={problem !== undefined}
              aria-describedby="lists-problem"
              onInput={(event) => edit(event.currentTarget.value)}
            />
          </label>
          <p id="lists-problem" class={problem ? "notice" : "visually-hidden"} aria-live="polite">
            {problem}
          </p>
          <div class="swap-controls">
            <SymbolMenu
              label="Count"
              symbols={symbols}
              value={s1}
              onChange={(s1) => setWanted({ ...wanted, s1 })}
            />
            <SymbolMenu
              label="Swap with"
              symbols={symbols}
              value={s2}
              onChange={(s2) => setWanted({ ...wanted, s2 })}
            />
            <Action
              primary
              available={problem === undefined && s1 !== s2}
              onClick={() => setDraft(draftOf(swapped))}
            >
              Swap
            </Action>
          </div>
          <div class="interactions" role="status">
            {!problem && (
              <Interaction call="(llos-count llos)" value={String(countSymbols(llos))} />
            )}
            {s1 !== undefined && s2 !== undefined && (
              <>
                <Interaction
                  call={`(llos-occurrences llos '${writeSymbol(s1)})`}
                  value={String(countOccurrences(llos, s1))}
                />
                <Interaction
                  call={`(llos-swap llos '${writeSymbol(s1)} '${writeSymbol(s2)})`}
                  value={writeLlos(swapped)}
                />
              </>
            )}
          </div>
          <label class="check">
            <input
              type="checkbox"
              checked={withSharers}
              onChange={() => setWithSharers(!withSharers)}
            />
            Show that cons and rest share the cells
          </label>
        </div>
        <div class="stage">
          {problem ? (
            <p class="hint">There is no list to draw.</p>
          ) : (
            <Diagram
              caption="The cons cells"
              image={drawLlos(llos, s1, withSharers)}
              label={`The cons cells of ${writeLlos(llos)}`}
            />
          )}
        </div>
      </div>
    </Exercise>
  );
}

interface SymbolMenuProps {
  readonly label: string;
  readonly symbols: readonly string[];
  readonly value: string | undefined;
  readonly onChange: (symbol: string) => void;
}

function SymbolMenu({ label, symbols, value, onChange }: SymbolMenuProps): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        value={value}
        disabled={symbols.length === 0}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {symbols.map((symbol) => (
          <option key={symbol} value={symbol}>
            {symbol}
          </option>
        ))}
      </select>
    </label>
  );
}
