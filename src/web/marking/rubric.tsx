/** The rubric's items: giving them to an answer, and changing them for everyone. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Judgment } from "../../marker/hand/record.ts";
import type { Item } from "../../marker/hand/rubric.ts";
import { countOf } from "../../marker/hand/score.ts";
import { counted } from "../../racket/engine/wording.ts";
import { Form, Worth } from "./form.tsx";
import { useKeys } from "./keys.ts";
import type { Session } from "./session.ts";

interface RubricProps {
  readonly session: Session;
  readonly judgment: Judgment;
  readonly hasKeys: boolean;
}

const DIGITS = "1234567890";

export function RubricItems({ session, judgment, hasKeys }: RubricProps): JSX.Element {
  const { items } = session.rubric.value;
  /** The item as it was when its form was opened, which is what the edit is based on. */
  const [editing, setEditing] = useState<Item | "new">();
  const bindings = items.slice(0, DIGITS.length).flatMap((item, at) => {
    // Two keys may come before the page is drawn again.
    const count = (): number =>
      countOf(session.current ? session.judgmentOf(session.current) : judgment, item.id);
    return [
      [DIGITS[at], () => session.give(item, item.repeats || count() === 0 ? count() + 1 : 0)],
      [`Shift+${DIGITS[at]}`, () => session.give(item, count() - 1)],
    ];
  });
  useKeys(hasKeys, Object.fromEntries(bindings));
  const form = (item?: Item): JSX.Element => {
    const has = session.all().filter((it) => item && countOf(session.judgmentOf(it), item.id) > 0);
    const basedOn = item?.edits.map(({ revision }) => revision) ?? [];
    return (
      <Form
        textLabel="Item"
        numberLabel={item?.cancels ? undefined : "Worth"}
        text={item?.text}
        number={item?.worth}
        hint={item && `This changes the ${counted(has.length, "answer")} with it.`}
        onSave={(text, worth) => session.editItem({ id: item?.id, basedOn, text, worth })}
        onClose={() => setEditing(undefined)}
      />
    );
  };
  return (
    <div class="rubric">
      {items.map((item, at) => {
        if (editing !== "new" && editing?.id === item.id) return form(editing);
        const count = countOf(judgment, item.id);
        return (
          <div key={item.id} class="item">
            <label>
              <input
                type="checkbox"
                checked={count > 0}
                aria-keyshortcuts={DIGITS[at]}
                onChange={() => session.give(item, count > 0 ? 0 : 1)}
              />
              <span class="digit" aria-hidden="true">
                {DIGITS[at] ?? "·"}
              </span>
              {item.cancels ? <b class="worth bad">Void</b> : <Worth worth={item.worth} />}
              <span class="text">
                {item.text}
                {item.isDisputed && <span class="tag">markers differ on its worth</span>}
              </span>
            </label>
            {item.repeats && count > 0 && (
              <input
                type="number"
                aria-label={`Times: ${item.text}`}
                min={0}
                max={1000}
                value={count}
                onChange={({ currentTarget: field }) =>
                  field.value && field.reportValidity() && session.give(item, field.valueAsNumber)
                }
              />
            )}
            <button
              type="button"
              class="link"
              aria-label={`Edit: ${item.text}`}
              onClick={() => setEditing(item)}
            >
              Edit
            </button>
          </div>
        );
      })}
      {editing === "new" ? (
        form()
      ) : (
        <button type="button" class="link" onClick={() => setEditing("new")}>
          Add an item
        </button>
      )}
    </div>
  );
}
