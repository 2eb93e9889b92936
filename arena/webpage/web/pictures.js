function newCanvas(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(width, 1);
  canvas.height = Math.max(height, 1);
  return canvas;
}

function loadImage(source) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("one of its pictures is damaged"));
    image.src = source;
  });
}

// Returns a reel.Photo as a canvas, or null for none.
async function loadPhoto(photo) {
  if (!photo) return null;
  const colour = await loadImage(photo.colour);
  const canvas = newCanvas(colour.width, colour.height), pen = canvas.getContext("2d");
  pen.drawImage(colour, 0, 0);
  if (photo.mask) {
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(await loadImage(photo.mask), 0, 0);
    pen.globalCompositeOperation = "source-over";
  }
  return canvas;
}

// A Picture keeps smaller copies of itself, since browsers shrink by more than half either badly or slowly.
class Picture {
  constructor(image) {
    this.sizes = [image];
  }

  forWidth(pixels) {
    let i = 0;
    for (; this.sizes[i].width >= 2 * Math.max(pixels, 2); i++) {
      if (this.sizes[i + 1]) continue;
      const whole = this.sizes[i], half = newCanvas(Math.ceil(whole.width / 2), Math.ceil(whole.height / 2));
      half.getContext("2d").drawImage(whole, 0, 0, half.width, half.height);
      this.sizes.push(half);
    }
    return this.sizes[i];
  }
}

// Returns a function that remembers a few hundred of another's results.
function remembering() {
  const known = new Map();
  return (key, make) => {
    if (!known.has(key)) {
      if (known.size >= 600) known.clear();
      known.set(key, make());
    }
    return known.get(key);
  };
}
