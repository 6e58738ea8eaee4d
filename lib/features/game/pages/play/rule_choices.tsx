// The settings that make a game easier or harder. A player chooses them, or a teacher does.
import type { VNode } from "preact";
import { RadioGroup } from "../../../../site/pages/controls.tsx";
import { LEVELS } from "../../logic/progress.ts";
import type { GameSetup } from "../../logic/setup.ts";
import { ACCENT_RULES, type GameSettings, MAX_ATTEMPTS } from "../../logic/state.ts";
import { describeAccents, levelName } from "../../logic/view.ts";

interface RuleChoicesProps {
  settings: GameSettings;
  setup: GameSetup;
  /** Hides the choice of level, for a game in which every word must be played. */
  hasFixedLevel?: boolean;
  onChoose(settings: Partial<GameSettings>): void;
}

/** The level and the attempts, and the clues and accents if the list has any. */
export function RuleChoices({ settings, setup, hasFixedLevel, onChoose }: RuleChoicesProps): VNode {
  const { language, known } = setup;
  const texts = language.page;
  const { level, attempts, showClues, accents = "strict" } = settings;
  const clues = [
    { value: true, label: language.cluesShown },
    { value: false, label: language.cluesOnRequest },
  ];
  const accentRule = describeAccents(accents === "lenient", setup);
  return (
    <>
      <div hidden={hasFixedLevel}>
        <RadioGroup
          id="level"
          describedBy="level-help"
          legend={language.levelMenu.title}
          choices={LEVELS.map((value) => ({ value, label: levelName(value, language) }))}
          chosen={level}
          onChoose={(level) => onChoose({ level })}
        />
        <p id="level-help" class="quiet">{texts.levels[level]}</p>
      </div>
      <div class="rules">
        <div>
          <label for="attempts">{texts.attempts}</label>{" "}
          <span id="attempts-count" aria-hidden="true">{attempts}</span>
          <input
            id="attempts"
            type="range"
            min={0}
            max={MAX_ATTEMPTS}
            value={attempts}
            onInput={(event) => onChoose({ attempts: event.currentTarget.valueAsNumber })}
          />
        </div>
        {known.some(({ clue }) => clue) && (
          <RadioGroup
            id="clues"
            legend={texts.clues}
            choices={clues}
            chosen={showClues}
            onChoose={(showClues) => onChoose({ showClues })}
          />
        )}
        {accentRule && (
          <div>
            <RadioGroup
              id="accents"
              describedBy="accents-help"
              legend={language.accentsOption.replace(/[()]/g, "")}
              choices={ACCENT_RULES.map((value) => ({ value, label: language.accentNames[value] }))}
              chosen={accents}
              onChoose={(accents) => onChoose({ accents })}
            />
            <p id="accents-help" class="quiet">{accentRule}</p>
          </div>
        )}
      </div>
    </>
  );
}
