// What is engraved. The letters are drawn here, so that they need no font and every stroke is wide
// enough to print.

mark_depth = 0.6;
stroke_width = 1.4;

// Each is [character, width, strokes], 10 high.
glyphs = [
  ["1", 4, [[[0.4, 8], [3, 10], [3, 0]]]],
  ["2", 6, [[each arc([3, 7.2], [2.8, 2.8], 160, -35, 25), [0.2, 0], [6, 0]]]],
  ["3", 6, [arc([3, 7.6], [2.5, 2.4], 150, -90, 25), arc([3, 2.6], [2.9, 2.6], 90, -155, 25)]],
  ["4", 6, [[[2.4, 10], [0, 2.8], [6.4, 2.8]], [[4.7, 6.2], [4.7, 0]]]],
  ["5", 6, [[[5.4, 10], [1.1, 10], each arc([2.9, 3.2], [3.1, 3.2], 135, -145, 25)]]],
  ["6", 6, [[[4.2, 10], each arc([3, 3.1], [3.1, 3.1], 150, 510, 25)]]],
  ["G", 9, [[each arc([4.7, 5], [4.7, 5], 50, 355, 22), [5.6, 4.6]]]],
  ["H", 7, [[[0, 0], [0, 10]], [[7, 0], [7, 10]], [[0, 5], [7, 5]]]],
  ["I", 0, [[[0, 0], [0, 10]]]],
  ["L", 5, [[[0, 10], [0, 0], [5.4, 0]]]],
  ["N", 7, [[[0, 0], [0, 10], [7, 0], [7, 10]]]],
  ["O", 9, [arc([4.5, 5], [4.7, 5], 0, 360, 22)]],
  ["S", 6, [[each arc([3, 7.5], [2.8, 2.5], 30, 260, 25), each arc([3, 2.5], [3, 2.5], 80, -150, 25)]]],
  ["T", 7, [[[0, 10], [7, 10]], [[3.5, 10], [3.5, 0]]]],
  ["W", 11, [[[-0.4, 10], [2.6, 0], [5.5, 9], [8.4, 0], [11.4, 10]]]],
];

module stroke(points) {
  for (i = [1:len(points) - 1])
    hull() for (point = [points[i - 1], points[i]]) translate(point) circle(d = stroke_width, $fn = 8);
}

// Centred on the origin.
module lettering(word, size, spacing = 4.6) {
  letters = [for (character = word, glyph = glyphs) if (glyph[0] == character) glyph];
  starts = [for (i = 0, x = 0; i <= len(letters); x = x + (i < len(letters) ? letters[i][1] : 0) + spacing, i = i + 1) x];
  length = starts[len(letters)] - spacing;
  for (i = [0:len(letters) - 1], points = letters[i][2])
    stroke([for (point = points) (point + [starts[i] - length / 2, -5]) * size / 10]);
}

module ring_mark(radius) {
  difference() {
    circle(radius + stroke_width / 2, $fn = 32);
    circle(radius - stroke_width / 2, $fn = 32);
  }
}

// Each pit's number and the way to sow, each side's initial at its own store, and the name.
module deck_marks(span = whole) {
  beside = max(button_diameter + 6, touch_size.x) / 2 + 6;
  at_columns(span) translate([0, -input_y]) {
    translate([-beside, 0]) lettering(str($pit), 8.5);
    translate([beside - 1, 0]) stroke([[-1.2, 2.4], [1.2, 0], [-1.2, -2.4]]);
    // Nothing else shows where a touch module is.
    if (inputs == "touch") stroke([[-4, -half_width + input_y + 6.5], [4, -half_width + input_y + 6.5]]);
  }
  at_stores(span) translate([0, -input_y]) {
    lettering($side == 0 ? "S" : "N", 7);
    ring_mark(7.2);
  }
  if (has_cable_end(span)) translate([-box_x, 0]) rotate(-90) lettering("SOWLIGHT", 9);
}

// Four beads, as a pit starts with.
module lid_marks() {
  for (y = [-1.5:1.5]) translate([0, y * 14]) ring_mark(4);
}
