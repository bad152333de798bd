// Shapes that know nothing of the game.

$fn = 24;
// Solids that should merge overlap by this much.
overlap = 0.01;
// Further than any part reaches.
far = 1000;

function arc(centre, radii, from, to, step = 15) =
  let (count = ceil(abs(to - from) / step))
  [for (i = [0:count]) let (angle = from + (to - from) * i / count)
    centre + [radii.x * cos(angle), radii.y * sin(angle)]];

// A circle whose quarters are drawn apart by `stretch`: a round, a slot or a rounded rectangle.
function oval(radius, stretch, steps = 14) =
  [for (quarter = [0:3])
    let (shift = [[1, 1], [-1, 1], [-1, -1], [1, -1]][quarter],
         meets_next = stretch[quarter % 2] == 0)
    for (i = [0:steps - (meets_next ? 1 : 0)]) let (angle = 90 * (quarter + i / steps))
      [shift.x * stretch.x / 2 + radius * cos(angle), shift.y * stretch.y / 2 + radius * sin(angle)]];

// Sweeps a profile of [radius, z] round an oval. It starts underneath, and both ends are closed flat.
// One polyhedron takes CGAL no time, where hulls of the same shape take it many seconds.
module turned(profile, stretch = [0, 0], steps = 14) {
  n = len(oval(1, stretch, steps));
  last = len(profile) - 1;
  polyhedron(
    [for (level = profile, point = oval(level[0], stretch, steps)) [point.x, point.y, level[1]]],
    [[for (i = [0:n - 1]) i],
     for (level = [0:last - 1], i = [0:n - 1]) let (a = level * n + i, b = level * n + (i + 1) % n)
       each [[a, b + n, b], [a, a + n, b + n]],
     [for (i = [n - 1:-1:0]) last * n + i]],
    convexity = 4);
}

// A rounded edge that can lie on the bed at z = 0: a slope of 45 degrees, then the arc up to the
// vertical. The points are [radius, z], for a shape of radius `outer`.
function bed_edge(outer, rounding, step = 11.25) =
  [[outer - rounding * (1 - tan(22.5)), 0],
   each arc([outer - rounding, rounding], [rounding, rounding], -45, 0, step)];

function reversed(list) = [for (i = [len(list) - 1:-1:0]) list[i]];

module layer(from, to) {
  translate([0, 0, from]) linear_extrude(to - from, convexity = 4) children();
}

// Extrudes along x a shape whose own x is the board's y, and whose y is the height.
module along_x(from, to) {
  translate([from, 0, 0]) rotate([90, 0, 90]) linear_extrude(to - from) children();
}

// Extrudes along y a shape whose own y is the height.
module along_y(from, to) {
  translate([0, to, 0]) rotate([90, 0, 0]) linear_extrude(to - from) children();
}

module rectangle(xs, ys) {
  translate([xs[0], ys[0]]) square([xs[1] - xs[0], ys[1] - ys[0]]);
}

// A hole through an upright wall: its roof is two slopes of 45 degrees and a short bridge.
module octagon(across) {
  rotate(22.5) circle(d = across / cos(22.5), $fn = 8);
}
