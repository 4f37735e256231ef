// The lines of a square board of Dots and Boxes, as a record writes them.

function linesOn(dots, write) {
  const lines = [];
  for (let outer = 1; outer <= dots; outer++) {
    for (let inner = 1; inner < dots; inner++) lines.push(write(inner, outer));
  }
  return lines;
}

export const levelLines = (dots) => linesOn(dots, (x, y) => `${x} ${y} ${x + 1} ${y}`);
export const uprightLines = (dots) => linesOn(dots, (y, x) => `${x} ${y} ${x} ${y + 1}`);
