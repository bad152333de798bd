// The cups and the bead box, each standing on z = 0.

// The inside is round. The outside follows it, but leaves the bed at 45 degrees from a flat foot.
module cup(stretch = 0) {
  centre = [0, cup_wall + cup_curve];
  outer = cup_curve + cup_wall;
  surface = cup_height - lip_height;
  outside = arc(centre, [outer, outer], -45, cup_angle - 90, 5);
  shoulder = outside[len(outside) - 1];
  // Where the straight slope meets the lip's cone, in which radius + depth is constant.
  run = (lip_radius - surface + shoulder.y - shoulder.x) / (1 - tan(cup_angle));
  neck = shoulder + run * [1, tan(cup_angle)];
  turned([
    [outer * tan(22.5), 0],
    for (point = outside) if (point.y < neck.y - 0.1) point,
    if (neck.y < surface - 0.1) neck,
    [lip_radius, surface],
    [lip_radius, surface + 0.3],
    [lip_radius - 0.5, cup_height],
    [cup_radius + 0.4, cup_height],
    [cup_radius - 0.3 / tan(cup_angle), cup_height - 0.3],
    for (point = arc(centre, [cup_curve, cup_curve], cup_angle - 90, -88, 5))
      if (point.y < cup_height - 0.4) point,
  ], [0, stretch]);
}

box_inside = box_radius - cup_wall;
// A ridge round the box's mouth, under which the lid clicks.
box_ridge = 0.5;

module bead_box() {
  rounding = min(12, box_inside - 1);
  turned([
    each bed_edge(box_radius, rounding),
    [box_radius, box_height - (box_lip - box_radius)],
    [box_lip, box_height],
    [box_inside, box_height],
    [box_inside - box_ridge, box_height - 0.8],
    [box_inside - box_ridge, box_height - 1.6],
    [box_inside, box_height - 1.6 - box_ridge],
    each arc([box_radius - rounding, rounding], [1, 1] * (rounding - cup_wall), 0, -90),
  ], box_stretch);
}

// It lies on z = 0, with its plug below. A fingertip lifts it by the notch at either end.
module bead_lid() {
  plug = box_inside - box_ridge - clearance / 2;
  difference() {
    union() {
      turned([
        [plug - 1.5, -overlap], [plug - 1.5, -4.4], [plug - 0.4, -4.4], [plug, -4], [plug, 0],
        [box_lip + 0.3, 0], [box_lip + 0.3, lid_thickness - 1.2], [box_lip - 0.9, lid_thickness],
      ], box_stretch);
      for (side = [0, 1]) mirror([side, 0, 0]) along_y(-10, 10) polygon([
        [plug - 0.2, -1.7], [box_inside - 0.2, -2.4], [box_inside - 0.2, -2.9], [plug - 0.2, -3.9]]);
    }
    layer(lid_thickness - mark_depth, lid_thickness + 1) lid_marks();
    layer(-5, lid_thickness + 1) for (end = [-1, 1])
      translate([0, end * (box_stretch.y / 2 + box_inside + 9 - 0.6 * bead_diameter)]) circle(9, $fn = 32);
  }
}
