import { useState } from "preact/hooks";
import { Debrief, placeInWords } from "../../coach/Debrief";
import { t } from "../../locales/debrief";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { nameAt } from "../people/people";
import { useTable } from "../visit/context";

type Props = { id: string; seat: number };

const LAMP = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z";

export function MyGame({ id, seat }: Props) {
  const { view } = useTable();
  const linkTo = (move: number, again: boolean) => ({
    href: `g/${id}?seat=${seat}&move=${move}${again ? "&again" : ""}`,
    target: "_blank",
  });
  return <Debrief id={id} seat={seat} nameOf={(each) => nameAt(view, each)} linkTo={linkTo} />;
}

/** In company the screen is everybody's, and one's own game is a tap away. */
export function MyGameButton({ id, seat }: Props) {
  const { view } = useTable();
  const [open, setOpen] = useState(false);
  const place = view.places?.[seat];
  return (
    <>
      <Button kind="quiet" class="my-game" onClick={() => setOpen(true)}>
        <Icon path={LAMP} />
        {t("yourLesson")}
      </Button>
      {open && (
        <Sheet
          title={place ? placeInWords(place, view.line_up.length) : t("yourGame")}
          onClose={() => setOpen(false)}
        >
          <MyGame id={id} seat={seat} />
        </Sheet>
      )}
    </>
  );
}
