const box = document.getElementById('message');
document.getElementById('message-close').onclick = () => (box.hidden = true);

/** Shows plain text over the picture until the user closes it. */
export function showMessage(text) {
  document.getElementById('message-text').textContent = text;
  box.hidden = false;
}

export function hideMessage() {
  box.hidden = true;
}
