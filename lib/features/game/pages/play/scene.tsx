// The landscape, and the pictures that are drawn in it a step at a time.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../../../site/pages/browser.ts";
import type { Picture } from "./page_data.ts";

/** The attributes of a step's group. Each picture has ten steps. */
type Step = (number: number, look?: string) => object;

/** The background. It extends past the view box, to fill a frame of any shape. */
const LANDSCAPE = (
  <>
    <path
      class="stars"
      d="M-90 40h0M-48 88h0M-20 22h0M18 96h0M44 12h0M108 8h0M186 12h0M206 92h0M262 70h0M296 24h0M330 84h0M30-40h0M130-56h0M214-30h0M84-100h0M190-120h0"
    />
    <circle class="halo" cx="214" cy="40" r="25" />
    <circle class="sun" cx="214" cy="40" r="17" />
    <g class="clouds">
      <path d="M-2 62a9 9 0 0 1 3-17 13 13 0 0 1 25-3 10 10 0 0 1 12 20z" />
      <path d="M196 104a7 7 0 0 1 2-13 10 10 0 0 1 19-2 8 8 0 0 1 9 15z" />
      <path d="M-130 90a8 8 0 0 1 3-15 12 12 0 0 1 22-2 9 9 0 0 1 11 17zM310 66a9 9 0 0 1 3-17 13 13 0 0 1 25-3 10 10 0 0 1 12 20z" />
    </g>
    <path
      class="far-hills"
      d="M-900 160q150-50 300 0t300-6 190 0C-60 120-10 116 50 152s110 6 150-8 90-8 140 10 150-30 280 0 300-30 520 0v60H-900z"
    />
    <path
      class="trees"
      d="M-46 152l11-34 11 34zM-26 154l8-24 8 24zM8 158l9-28 9 28zM256 160l11-34 11 34zM279 162l8-24 8 24z"
    />
    <path class="ground" d="M-900 186H-200C-60 186 20 172 120 172s180 14 320 14h700v30H-900z" />
    <path
      class="grass"
      d="M24 190l-2-6m5 6 1-8m3 8 3-5M176 192l-2-6m5 6 1-8m3 8 3-5M-60 196l-2-6m5 6 1-8M284 196l-2-6m5 6 1-8"
    />
  </>
);

const CELEBRATION = (
  <>
    <g class="winner">
      <path d="M196 136v24l-10 22h-4m14-22 10 22h4M196 145q-17-1-26-15M196 145q17-1 26-15" />
      <circle class="yellow" cx="196" cy="121" r="14" />
      <path class="face" d="M191 117v2M201 117v2M190 124q6 7 12 0" />
    </g>
    <g class="confetti">
      <path
        class="red"
        d="M10 30l7 2-2 8-7-2zM96 60l8-2 2 6-8 2zM232 96l6 4-4 7-6-4zM-50 70l7 2-2 8-7-2z"
      />
      <path
        class="yellow"
        d="M44 84l7-3 3 7-7 3zM128 10l8 2-2 6-8-2zM176 70l7 2-2 8-7-2zM290 50l7 2-2 8-7-2z"
      />
      <path
        class="blue"
        d="M30 110l8 2-2 6-8-2zM88 6l7-3 3 7-7 3zM146 96l7 2-2 8-7-2zM256 22l7-3 3 7-7 3z"
      />
      <path
        class="green"
        d="M-16 96l7-3 3 7-7 3zM46 44l6 4-4 7-6-4zM178 22l8-2 2 6-8 2zM116 104l6 4-4 7-6-4z"
      />
    </g>
  </>
);

/** Every outline has `pathLength={1}`, so that one CSS rule can animate them all. */
const DRAWINGS: Record<Picture, (step: Step) => VNode> = {
  gallows: (step) => (
    <g data-picture="gallows">
      <g {...step(3, "wood brace")}>
        <path pathLength={1} d="M70 62l33-33" />
      </g>
      <g {...step(1, "wood")}>
        <path pathLength={1} d="M50 181q20-2 40 0" />
        <path pathLength={1} d="M70 180q-2-80 0-160" />
      </g>
      <g {...step(4, "rope person")}>
        <path pathLength={1} d="M150 28q1 16 0 31" />
      </g>
      <g {...step(2, "wood")}>
        <path pathLength={1} d="M58 28q54-3 106 0" />
      </g>
      <g class="person">
        <g {...step(6)}>
          <path pathLength={1} d="M150 90q2 20 0 39" />
        </g>
        <g {...step(7)}>
          <path pathLength={1} d="M150 99q-13 6-21 20" />
        </g>
        <g {...step(8)}>
          <path pathLength={1} d="M151 99q13 6 21 20" />
        </g>
        <g {...step(9)}>
          <path pathLength={1} d="M150 129q-9 12-13 28h-5" />
        </g>
        <g {...step(10)}>
          <path pathLength={1} d="M150 129q9 12 13 28h5" />
        </g>
        <g {...step(5)}>
          <circle pathLength={1} class="yellow" cx="150" cy="74" r="16" />
          <path pathLength={1} class="face" d="M144 70v2M156 70v2" />
          <path pathLength={1} class="face calm" d="M145 80q5 2 10 0" />
          <path pathLength={1} class="face sad" d="M145 82q5-5 10 0" />
        </g>
      </g>
    </g>
  ),
  flower: (step) => (
    <g data-picture="flower" class="thin">
      <g {...step(2)}>
        <path pathLength={1} class="green" d="M118 158c-20 2-34-8-38-26 20-2 34 8 38 26z" />
      </g>
      <g {...step(3)}>
        <path pathLength={1} class="green" d="M120 142c20 2 34-8 38-26-20-2-34 8-38 26z" />
      </g>
      <g {...step(1, "stem")}>
        <path pathLength={1} d="M120 182c-6-30 4-60 0-104" />
      </g>
      <g {...step(5)}>
        <path pathLength={1} class="pink" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(6)} transform="rotate(60 120 66)">
        <path pathLength={1} class="red" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(7)} transform="rotate(120 120 66)">
        <path pathLength={1} class="pink" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(8)} transform="rotate(180 120 66)">
        <path pathLength={1} class="red" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(9)} transform="rotate(240 120 66)">
        <path pathLength={1} class="pink" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(10)} transform="rotate(300 120 66)">
        <path pathLength={1} class="red" d="M120 66c-26-24-14-48 0-48s26 24 0 48z" />
      </g>
      <g {...step(4)}>
        <circle pathLength={1} class="yellow" cx="120" cy="66" r="17" />
        <path pathLength={1} class="face" d="M114 61v2M126 61v2" />
        <path pathLength={1} class="face" d="M113 70q7 7 14 0" />
      </g>
    </g>
  ),
  snowman: (step) => (
    <g data-picture="snowman" class="thin">
      <g {...step(1)}>
        <ellipse pathLength={1} class="white" cx="120" cy="152" rx="38" ry="32" />
      </g>
      <g {...step(4, "twig")}>
        <path pathLength={1} d="M96 100L62 80l-10 2m10-2-2-11" />
      </g>
      <g {...step(5, "twig")}>
        <path pathLength={1} d="M144 100l32-20 10 2m-10-2 2-11" />
      </g>
      <g {...step(2)}>
        <ellipse pathLength={1} class="white" cx="120" cy="106" rx="28" ry="25" />
      </g>
      <g {...step(3)}>
        <circle pathLength={1} class="white" cx="120" cy="64" r="22" />
      </g>
      <g {...step(6)}>
        <circle pathLength={1} class="blue" cx="120" cy="106" r="3" />
        <circle pathLength={1} class="blue" cx="120" cy="119" r="3" />
        <circle pathLength={1} class="blue" cx="120" cy="147" r="3" />
      </g>
      <g {...step(7)}>
        <path pathLength={1} class="face" d="M112 58v2M128 58v2" />
        <path pathLength={1} class="face" d="M111 72q9 8 18 0" />
      </g>
      <g {...step(8)}>
        <path pathLength={1} class="orange" d="M119 62l18 5-18 3z" />
      </g>
      <g {...step(9)}>
        <path pathLength={1} class="red" d="M130 88l4 24 11-3-6-24z" />
        <path pathLength={1} class="red" d="M100 79q20 10 40 0l2 9q-22 11-44 0z" />
      </g>
      <g {...step(10)}>
        <path pathLength={1} class="blue" d="M106 44l-2-26h32l-2 26z" />
        <path pathLength={1} class="blue" d="M96 42h48v6H96z" />
      </g>
    </g>
  ),
};

interface SceneProps {
  id: string;
  picture: Picture;
  /** How many of its steps show. */
  stage: number;
  outcome?: "won" | "lost" | "waving";
}

/** A picture in its frame. Steps that are new are drawn one after the other. */
export function Scene({ id, picture, stage, outcome }: SceneProps): VNode {
  /**
   * For each visible step, its index among the steps that appeared together: its animation order.
   */
  const turns = useRef<number[]>([]);
  const kept = turns.current.slice(0, stage);
  turns.current = [...kept, ...Array(stage - kept.length).keys()];
  const step: Step = (number, look) => ({
    "data-step": number,
    class: classes(look, number <= stage && "drawn"),
    style: { "--turn": turns.current[number - 1] },
  });
  return (
    <div id={id} class="frame" data-shows={picture} data-outcome={outcome ?? ""}>
      <svg
        class="scene"
        viewBox="0 0 240 200"
        preserveAspectRatio="xMidYMax meet"
        aria-hidden="true"
      >
        {LANDSCAPE}
        {DRAWINGS[picture](step)}
        {CELEBRATION}
      </svg>
    </div>
  );
}
