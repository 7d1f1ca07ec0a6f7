/* global React, askHost, h, useWords */
/* exported GuidanceCheckbox */

/** The host's half owns the state, which another tab may have changed by the time this one has the focus again. */
function GuidanceCheckbox() {
  const words = useWords();
  const [state, setState] = React.useState({ on: /** @type {boolean | undefined} */ (undefined), problem: "" });
  /** @param {{on?: boolean}} change */
  const send = (change) => askHost("guidance", change).then(
    ({ on }) => setState({ on, problem: "" }),
    (error) => setState(({ on }) => ({ on, problem: error.message })),
  );
  React.useEffect(() => {
    const refresh = () => send({});
    refresh();
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, []);
  return h("label", { className: `undine-switch${state.problem && " undine-problem"}`, title: state.problem || words.guidanceHint },
    h("input", { type: "checkbox", checked: state.on ?? false, disabled: state.on === undefined, onChange: () => send({ on: !state.on }) }),
    words.guidance);
}
