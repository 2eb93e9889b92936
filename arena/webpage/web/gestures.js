// Calls tap(x, y, isTouch), hover(x, y), pan(dx, dy) and zoom(factor, x, y) for a mouse or for fingers on an element.
function watchGestures(element, on) {
  const wobble = 6, held = new Map();
  let start = null; // where a press began, for as long as it may still be a tap
  const placeOf = event => {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const grip = () => {
    const [a, b = a] = held.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  element.addEventListener("pointerdown", event => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    held.set(event.pointerId, placeOf(event));
    start = held.size === 1 ? placeOf(event) : null;
  });
  element.addEventListener("pointermove", event => {
    const at = placeOf(event);
    if (!held.has(event.pointerId)) return on.hover(at.x, at.y);
    if (start && Math.hypot(at.x - start.x, at.y - start.y) < wobble) return;
    start = null;
    const before = grip();
    held.set(event.pointerId, at);
    const after = grip();
    on.pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0 && after.spread > 0) on.zoom(after.spread / before.spread, after.x, after.y);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, event => {
      if (!held.delete(event.pointerId)) return;
      if (start && type === "pointerup") on.tap(start.x, start.y, event.pointerType === "touch");
      start = null;
    });
  }
  element.addEventListener("wheel", event => {
    const at = placeOf(event), pixels = event.deltaY * (event.deltaMode ? 32 : 1);
    const perPixel = event.ctrlKey ? 0.01 : 0.002; // a touchpad's pinch comes as Ctrl and the wheel
    event.preventDefault();
    on.zoom(Math.exp(-clamp(pixels * perPixel, -0.5, 0.5)), at.x, at.y);
  }, { passive: false });
}
