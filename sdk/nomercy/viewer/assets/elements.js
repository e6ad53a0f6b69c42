// Makes elements. Names only ever go in as text.

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// The viewer takes what the page around it leaves of the window.
function fillTheWindow(root) {
  const measure = () => root.style.setProperty("--above", `${root.getBoundingClientRect().top + scrollY}px`);
  measure();
  window.addEventListener("resize", measure);
}

const linkTo = (href, className, ...children) => Object.assign(element("a", className, ...children), { href });
// A name that is too long is cut within the start that it shares with another, so that they differ.
const SHORTEST_SHARED_START = 4;

function nameOf(seat) {
  const letters = [...game.players[seat].name];
  const shared = game.players.map(({ name }) => [...name]).map((other) => letters.findIndex((letter, n) => letter !== other[n]));
  const split = Math.max(...shared);
  if (split < SHORTEST_SHARED_START) return element("bdi", `name of-${seat}`, letters.join(""));
  const parts = [letters.slice(0, split), letters.slice(split)].map((part) => element("span", "", part.join("")));
  return element("bdi", `name split of-${seat}`, ...parts);
}

// A text has {2} for the name of seat 2.
const worded = (text) => text.split(/\{(\d)\}/).map((part, place) => (place % 2 ? nameOf(part) : part));
