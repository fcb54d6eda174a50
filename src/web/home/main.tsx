import type { JSX } from "preact";
import type { Image } from "../../image/index.ts";
import { ibstFrom, ibstPath } from "../../programs/ibst/index.ts";
import { drawTree } from "../explorer/tree-drawing.ts";
import { demoAt } from "../invaders/demo.ts";
import { showDraw } from "../invaders/show.ts";
import { Lettering } from "../shell/lettering.tsx";
import { showPage } from "../shell/page.tsx";
import { drawToy } from "../simon/draw.ts";
import { Picture } from "./picture.tsx";
import "./home.css";

/** A moment of the pilot's game with something exploding. */
const DEMO_TICK = 122;

const PROGRAM = `bigBang(initialWorld(), {
  toDraw: worldDraw,
  onTick: worldTick,
  onKey: worldKey,
  stopWhen: isOver,
});`;

const EXERCISE = `;; area : Number -> Number
(define (area side)
  (* side side))

(check-expect (area 3) 9)`;

function Home(): JSX.Element {
  return (
    <div class="home">
      <div class="hero">
        <h1>
          <Lettering text="Play the homework." />
        </h1>
        <p>
          Two Racket assignments, turned into an arcade. Every game keeps to its handout’s rules,
          and can be paused, rewound and looked inside.
        </p>
      </div>
      <ul class="shelf">
        <Poster
          page="invaders.html"
          name="Space Invaders"
          action="Play"
          image={showDraw(demoAt(DEMO_TICK))}
        >
          Four rows of invaders, three shots at a time, and a ship that never stops.
        </Poster>
        <Poster page="simon.html" name="Simon" action="Play" image={drawToy(["green"], 8, 18)}>
          Watch the lights and play them back, one color longer each round.
        </Poster>
        <Poster page="trees.html" name="Trees" action="Explore" image={treePoster()}>
          Grow a search tree, and see what each new one shares with the last.
        </Poster>
      </ul>
      <DoTheHomework />
      <HowItWorks />
    </div>
  );
}

/** A small search tree, with the way to one of its keys marked. */
function treePoster(): Image {
  const tree = ibstFrom([1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15]);
  const path = ibstPath(tree, 11);
  return drawTree(tree, (branch) => {
    if (branch === path.at(-1)) return { kind: "current", followed: true };
    return path.includes(branch) ? { kind: "visited", followed: true } : { kind: "plain" };
  });
}

interface PosterProps {
  readonly page: string;
  readonly name: string;
  readonly action: string;
  readonly image: Image;
  readonly children: string;
}

function Poster({ page, name, action, image, children }: PosterProps): JSX.Element {
  return (
    <li class="panel poster">
      <a href={page} tabIndex={-1} aria-label={name}>
        <Picture image={image} />
      </a>
      <h2>
        <Lettering text={name} />
      </h2>
      <p>{children}</p>
      <a class="button primary" href={page}>
        {action} <span class="visually-hidden">{name}</span>
      </a>
    </li>
  );
}

function DoTheHomework(): JSX.Element {
  return (
    <section class="panel works">
      <div class="stack">
        <h2>
          <Lettering text="Or do the homework" />
        </h2>
        <p>
          Write Racket in this tab, with nothing to install. Run it, test it, step through it and
          play it. Both assignments are ready to start, and your files open in DrRacket too.
        </p>
        <p>
          <a class="button primary" href="workspace.html">
            Open the workspace
          </a>
        </p>
      </div>
      <pre>{EXERCISE}</pre>
    </section>
  );
}

function HowItWorks(): JSX.Element {
  return (
    <section class="panel works">
      <div class="stack">
        <h2>
          <Lettering text="A game is a value" />
        </h2>
        <p>
          Each moment of a game is a <em>world</em>: plain data that never changes. A tick or a key
          makes the next world, and a function draws it. So you can drag back to any earlier world
          and play on from there, and a whole game fits in a link.
        </p>
        <p>
          Make your own with <code>posn/image</code> and <code>posn/world</code>.
        </p>
      </div>
      <pre>{PROGRAM}</pre>
    </section>
  );
}

showPage(<Home />);
