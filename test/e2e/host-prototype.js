// Does to the built-ins what Prototype 1.7 does, as far as code that doesn't call Prototype can notice it.
Array.from = (list) => Array.prototype.slice.call(list ?? []);
delete Array.prototype.entries;

Object.values = (object) => {
  const values = [];
  for (const key in object) values.push(object[key]);
  return values;
};

// These are enumerable, so `for … in` meets them.
for (const name of ['each', 'first', 'last', 'size', 'clear', 'min', 'max', 'include', 'toArray']) {
  Array.prototype[name] = function () {
    return [...this];
  };
}

for (const name of 'visible toggle hide show update replace insert wrap empty clone match up down previous next select store retrieve measure fire observe on'.split(
  ' ',
)) {
  HTMLElement.prototype[name] = () => {
    throw new Error(`The host's ${name}() was called.`);
  };
}
HTMLElement.prototype.remove = function () {
  this.parentNode.removeChild(this);
};
HTMLElement.prototype.scrollTo = () => {
  throw new Error('This scrolls the page, and not the element.');
};
