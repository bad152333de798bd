// The floors, in their places. Each is a shallow tray, whose rim and ribs make it a beam.

// The rim carries the deck's wall, and inside that a tongue that locates it.
rim = wall + clearance + rib;
tongue_height = 2.4;

module floor_tray(span) {
  difference() {
    intersection() {
      union() {
        turned([each bed_edge(corner, bottom_rounding), [corner, split - 0.4], [corner - 0.4, split]], body_stretch);
        layer(split - 1, split + tongue_height) tongue();
      }
      layer(-1, top) strip(span);
    }
    difference() {
      layer(floor_thickness, top) outline(rim);
      layer(0, split) floor_walls(span);
    }
    at_screws(span) countersink();
    if (has_cable_end(span)) for (port = ports) board_pocket(port[0], port[1]);
  }
  light_seats(span);
  if (has_cable_end(span)) {
    for (port = ports) board_stop(port[0], port[1]);
    if (lights == "rings") for (room = [protection_room, capacitor_room]) fence(room);
  }
}

// Broken off wherever the deck has a rib, a boss or a socket.
module tongue() {
  difference() {
    outline(wall + clearance);
    outline(rim + 0.5);
    for (x = rib_xs) strip([x - 14, x + 14]);
    for (x = screw_xs) strip([x - 6, x + 6]);
    rectangle([-far, -half_length + 10], [-1, 1] * (half_width - corner + 2));
  }
}

module floor_walls(span) {
  difference() {
    union() {
      ribs(span);
      light_channels(light_gate + 2 * rib, 0);
    }
    light_channels(light_gate, 1);
  }
  at_screws(span) hull() {
    circle(d = screw_head + 2.4, $fn = 16);
    translate([0, screw_y - half_width]) square([screw_head + 2.4, 1], center = true);
  }
}

// The lights' wires lie in these from each pit to the next. The deck's rib closes each one.
module light_channels(width, longer) {
  reach = min(14, (pitch - light_diameter) / 2 - 2) + longer;
  for (x = rib_xs, side = [-1, 1]) translate([x, side * pitch / 2])
    rectangle([x == -3 * pitch ? -rib / 2 - longer : -reach, x == 3 * pitch ? rib / 2 + longer : reach],
              [-width, width] / 2);
}

module countersink() {
  turned([[screw_head / 2, -1], [screw_head / 2, screw_sink],
          [screw_hole / 2, screw_sink + (screw_head - screw_hole) / 2], [screw_hole / 2, split + 1]], steps = 4);
}

// Posts with a step that centres the light: four for a ring, and two for a pixel, whose pads lie
// between them.
module light_seats(span) {
  edge = light_diameter / 2 + clearance;
  ledge = lights == "rings" ? 2.5 : 1.7;
  at_hollows(span) for (turn = lights == "rings" ? [45:90:315] : [90, 270]) rotate(turn) along_y(-1.8, 1.8) polygon([
    [edge - ledge, floor_thickness / 2], [edge + 1.5, floor_thickness / 2], [edge + 1.5, light_z + 1.4],
    [edge, light_z + 1.4], [edge, light_z], [edge - ledge, light_z]]);
}

// A board's front edge lies in the rim, with so little wall before it that a plug goes home.
module board_pocket(y, size) {
  layer(board_z, top) translate([-half_length, y])
    rectangle([port_wall, rim + 1], [-1, 1] * (size.y / 2 + clearance));
  layer(board_z + board_thickness - clearance, top) translate([-half_length, y])
    square([2 * rim, port_width], center = true);
}

// Its back corners lie under two hooks, which also take the push of the plug. Nothing else touches
// its underside, where a Nano has chips.
module board_stop(y, size) {
  base = floor_thickness / 2;
  face = board_z + board_thickness;
  translate([board_x + size.x + clearance, y, 0]) for (side = [0, 1]) mirror([0, side, 0]) {
    along_y(size.y / 2 - 2.5, size.y / 2 + clearance + 0.5) polygon([
      [-2, base], [3.5, base], [2, face + 1.8], [-1, face + 1.8], [-1, face + 1], [0, face],
      [0, board_z], [-2, board_z]]);
    layer(base, face) rectangle([-2.4, 1.5], [0, 1.4] + [1, 1] * (size.y / 2 + clearance));
  }
}

// Shows where a part is glued.
module fence(room) {
  layer(floor_thickness / 2, floor_thickness + 1) translate(room[0]) difference() {
    offset(delta = clearance + rib) square([room[1].x, room[1].y]);
    offset(delta = clearance) square([room[1].x, room[1].y]);
  }
}
