import { Lettering } from "../shell/lettering.tsx";
import { showPage } from "../shell/page.tsx";

showPage(
  <h1>
    <Lettering text="Play the homework." />
  </h1>,
);
