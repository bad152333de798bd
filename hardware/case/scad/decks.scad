// The decks, in their places. They print face down.

// What a touch module senses through.
touch_skin = 0.8;

// The deck's outside, or with an inset its inside, down to a level.
function deck_profile(inset, down_to) =
  [[corner - inset, down_to],
   for (point = reversed(bed_edge(corner - inset, top_rounding - inset))) [point[0], top - inset - point[1]]];

module deck(span) {
  difference() {
    intersection() {
      // A small chamfer here and on the floors turns their joint into a deliberate line.
      turned([[corner - 0.4, split], each deck_profile(0, split + 0.4)], body_stretch);
      layer(0, top + 1) strip(span);
    }
    difference() {
      turned(deck_profile(wall, split - 1), body_stretch);
      deck_insides(span);
    }
    deck_holes(span);
  }
}

module deck_insides(span) {
  layer(split - 2, top) ribs(span);
  at_screws(span) deck_boss();
  for (x = span) if (abs(x) < half_length) along_x(x - bolt_pad, x + bolt_pad)
    for (y = bolt_ys) rectangle([y - 4.5, y + 4.5], [bolt_z - 4.5, top]);
  // An infrared module's back is glued to this post, so that its diodes stand in the slot.
  if (inputs == "infrared") layer(top - infrared_length * 0.6, top) at_columns(span)
    translate([0, -sensor_y - infrared_slot.y - clearance]) {
      rectangle([-6, 6], [-1.8, 0]);
      rectangle([-rib, rib], [-margin, -1]);
    }
}

// Grows out of the wall at a slope that needs no support.
module deck_boss() {
  reach = half_width - screw_y;
  hull() {
    layer(split - 2, split + 8) circle(d = boss, $fn = 12);
    layer(split - 2, split + 9 + reach + boss / 2) rectangle([-boss, boss] / 2, [-reach, -reach + 0.5]);
  }
}

module deck_holes(span) {
  at_pits(span) cup_seat();
  at_stores(span) cup_seat(pitch);
  layer(top - mark_depth, top + 1) deck_marks(span);
  layer(split - 1, screw_sink + screw_length + 1) at_screws(span) circle(d = screw_pilot, $fn = 10);
  input_holes(span);
  along_x(max(span[0], -3 * pitch) - 2, min(span[1], 2 * pitch) + 2)
    for (side = [-1, 1]) translate([side * input_route[0], input_route[1]]) octagon(input_gate);
  for (end = [0, 1]) if (abs(span[end]) < half_length) bolt_holes(span[end], 1 - 2 * end);
  if (has_cable_end(span)) along_x(-half_length - 1, -half_length + wall + 0.5) end_holes();
  if (has_bead_end(span)) translate([box_x, 0, top]) turned(
    [[box_radius + clearance, -wall - 3], [box_radius + clearance, box_radius + clearance - box_lip],
     [box_lip + 1, 1]], box_stretch);
}

// A cone, in which the cup's lip centres itself.
module cup_seat(stretch = 0) {
  turned([[lip_radius - wall - 0.1, top - wall - 0.1], [lip_radius + 0.1, top + 0.1]], [0, stretch]);
}

module input_holes(span) {
  if (inputs == "buttons") layer(top - wall - 1, top + 1) at_columns(span)
    translate([0, -input_y]) circle(d = button_diameter + 2 * clearance);
  if (inputs == "touch") layer(top - wall - 1, top - touch_skin) at_columns(span)
    translate([0, -sensor_y - touch_size.y / 2]) offset(delta = clearance) square(touch_size, center = true);
  if (inputs == "infrared") layer(top - wall - 1, top + 1) at_columns(span)
    translate([0, -sensor_y - infrared_slot.y / 2]) rotate(90)
      polygon(oval(infrared_slot.y / 2, [0, infrared_slot.x - infrared_slot.y], 4));
}

// The heads are in the middle deck, and the nuts in the end decks.
module bolt_holes(x, inward) {
  along_x(x - bolt_pad - 1, x + bolt_pad + 1) for (y = bolt_ys) translate([y, bolt_z]) octagon(screw_hole);
  if (x * inward < 0) for (y = bolt_ys) hull() for (sunk = [-0.1, (screw_head - screw_hole) / 2 + 0.1])
    let (level = x + inward * (bolt_pad - sunk))
      along_x(level - overlap, level + overlap) translate([y, bolt_z]) octagon(screw_head - 2 * sunk);
}

// The notches are open towards the floor, so that the deck comes down over the sockets.
module end_holes() {
  for (port = ports) translate([port[0], split]) square([port_width, 2 * port[2]], center = true);
  if (cable_diameter > 0) translate([cable_y, split]) square([1, 2] * cable_diameter, center = true);
  if (jack_diameter > 0) translate([jack_y, (split + top) / 2]) octagon(jack_diameter + 2 * clearance);
}
