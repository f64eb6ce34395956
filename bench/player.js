// Runs in a builder or at a table: visits each step that has choices, makes its share of edits there, and gives their times.
async ({ edits, paced, held = 0, seed = 1, ops = ["set", "step", "tally", "track", "roll"] }) => {
  const CHOICE = `:is(${ops.map((op) => `[data-edit*='"op":"${op}"']`)}):not(:disabled, [aria-disabled=true])`;
  const KINDS = ":is(button, textarea, [type=checkbox], [type=radio]:not(:checked), [type=text]:not([list], [role=spinbutton]))";
  const choicesIn = (step) =>
    [...step.querySelectorAll(CHOICE + KINDS)].filter((control) => control.parentElement.checkVisibility());
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  let measured;
  const observer = new PerformanceObserver((list) => measured(list.getEntriesByName("edit")[0].duration));
  observer.observe({ type: "measure" });

  const visit = async (step) => {
    document.querySelector(`#steps [data-step="${step.id.replace("step-", "")}"]`).click();
    do await pause(200);
    while (step.hasAttribute("aria-busy"));
  };
  const steps = [];
  for (const step of document.querySelectorAll("section.rw-step:not(#step-share)")) {
    await visit(step);
    if (choicesIn(step).length) steps.push(step);
  }
  const times = [];
  for (const [index, step] of steps.entries()) {
    await visit(step);
    while (times.length < (edits * (index + 1)) / steps.length) {
      const control = pick(choicesIn(step)) ?? document.getElementById("name");
      const done = new Promise((resolve) => {
        measured = resolve;
      });
      if (control.matches("textarea, [type=text]")) {
        control.value = `Edit ${times.length}`;
        control.dispatchEvent(new InputEvent("input", { bubbles: true }));
      } else {
        if (held) {
          control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
          await pause(held);
        }
        control.click();
      }
      times.push(await done);
      // A quick typist's pace, which lets the page paint and save as it would.
      if (paced) await pause(60);
    }
  }
  observer.disconnect();
  return times;
};
