// The whole board, with the room that each bought part and each bundle of wires takes.

// Names one thing, for the tests and the pictures: the nth name belongs to the nth render().
module item(name, colour, lift = 0) {
  echo(item = name);
  color(colour) translate([0, 0, lift * explode]) render() children();
}

// A printed part, brought from the bed to its place.
module placed(name, colour, place, lift = 0, turned_over = false) {
  translate(place + [0, 0, lift * explode]) rotate([turned_over ? 180 : 0, 0, 0])
    item(name, colour) printed(name);
}

module assembly() {
  for (i = [0:3]) placed(["cable_floor", "pit_floor", "pit_floor", "store_floor"][i], "#3a3532",
                         [middle(floor_spans[i]), 0, 0]);
  for (i = [0:2]) placed(["cable_deck", "pit_deck", "store_deck"][i], "#a8693a",
                         [middle(deck_spans[i]), 0, top], 1, true);
  at_pits() placed("pit_cup", "#fffaf0", [0, 0, cup_z], 1.7);
  at_stores() placed("store_cup", "#fffaf0", [0, 0, cup_z], 1.7);
  placed("bead_box", "#3a3532", [box_x, 0, top - box_height], 1.7);
  placed("bead_lid", "#a8693a", [box_x, 0, top + lid_thickness], 2.1, true);
  item("paint", "#fff3dc", 1) layer(top - mark_depth, top - 0.1) deck_marks();
  item("paint", "#fff3dc", 2.1) translate([box_x, 0, top + lid_thickness]) layer(-mark_depth, -0.1) lid_marks();
  bought_inputs();
  bought_lights();
  bought_boards();
  bought_screws();
  wires();
}

module bought_inputs() {
  at_columns() translate([0, 0, top]) {
    if (inputs == "buttons") item("button", "#2a2725", 1) translate([0, -input_y]) button();
    if (inputs == "touch") item("touch_module", "#b02a25", 1) layer(-touch_skin - 3, -touch_skin)
      translate([0, -sensor_y - touch_size.y / 2]) square(touch_size, center = true);
    if (inputs == "infrared") item("infrared_module", "#27509a", 1)
      translate([0, -sensor_y - infrared_slot.y / 2]) infrared_module();
  }
}

module button() {
  body = button_diameter / 2;
  turned([[body / 2, -22], [body / 2, -16], [body, -16], [body, -wall - 3], [body + 3, -wall - 3],
          [body + 3, -wall], [body, -wall], [body, 0], [body + 2.7, 0], [body + 2.7, 2], [body + 1.5, 3.5],
          [body, 3.5], [body, 5], [body - 1, 6.2], [body - 3, 7], [0.5, 7.3]], steps = 8);
}

module infrared_module() {
  layer(-9.1, 0) for (x = [-3.5, 3.5]) translate([x, 0]) circle(d = 5, $fn = 12);
  layer(-infrared_length, -9) translate([0, -infrared_slot.y / 2 - clearance]) rectangle([-7.5, 7.5], [0, 7]);
}

module bought_lights() {
  at_hollows() item("light", "#f0f0f0") layer(light_z, light_z + light_thickness) difference() {
    circle(d = light_diameter, $fn = 32);
    if (lights == "rings") circle(d = light_diameter - 14, $fn = 32);
  }
}

// A board with parts on both faces, and a socket of [length, width, height] that overhangs it.
module socketed_board(size, socket, overhang, below) {
  layer(0, board_thickness) rectangle([0, size.x], [-size.y, size.y] / 2);
  layer(board_thickness - overlap, board_thickness + socket.z)
    rectangle([0, socket.x] - [1, 1] * overhang, [-socket.y, socket.y] / 2);
  layer(-below, board_thickness + 2) rectangle([3.2, size.x - 2.4], [-1, 1] * (size.y / 2 - 0.4));
}

// A plug's moulding, which stops just short of its socket.
module plug(overhang, socket_height) {
  along_x(-overhang - 22, -overhang - 0.3)
    translate([0, board_thickness + socket_height / 2]) polygon(oval(4, [5, 0], 4));
}

module bought_boards() {
  translate([board_x, 0, board_z]) {
    item("nano", "#1d6f8a") socketed_board(nano_size, [9.2, 7.7, 4], 1.8, 2.5);
    item("plug", "#222222") plug(1.8, 4);
    if (lights == "rings") translate([0, breakout_y]) {
      item("breakout", "#27509a") socketed_board(breakout_size, [7.4, 9, 3.3], 1, 2);
      item("plug", "#222222") plug(1, 3.3);
    }
  }
  if (lights == "rings") translate([0, 0, floor_thickness]) {
    item("protection_board", "#2d7d46") translate(protection_room[0]) cube(protection_room[1]);
    item("capacitor", "#30343c") translate(capacitor_room[0]) cube(capacitor_room[1]);
  }
}

// From the face of its head along z. Only the core of the thread, since the rest cuts into a boss.
module screw() {
  turned([[3, 0], [3, 0.2], [1.2, 2], [1.2, screw_length]], steps = 4);
}

module bought_screws() {
  at_screws() item("screw", "silver", -0.5) translate([0, 0, screw_sink]) screw();
  for (y = bolt_ys) for_each_player([pitch, y]) item("bolt", "silver", 1)
    translate([-bolt_pad, 0, bolt_z]) rotate([0, 90, 0]) {
      screw();
      translate([0, 0, 2 * bolt_pad]) cylinder(h = 2.4, d = 6.4, $fn = 6);
    }
}

module bundle(points, diameter) {
  for (i = [1:len(points) - 1])
    hull() for (point = [points[i - 1], points[i]]) translate(point) turned(
      [[0.25, -0.5], [0.5, -0.2], [0.5, 0.2], [0.25, 0.5]] * diameter, steps = 2);
}

module wires() {
  // Eight wires to a row, which come down to the Nano from above.
  for (side = [-1, 1]) item("input_wires", "#d8b020", 1) bundle([
    [2.5 * pitch, side * input_route[0], input_route[1]],
    [-3 * pitch - 10, side * input_route[0], input_route[1]],
    [-3.5 * pitch - 12, side * (pitch + 2), input_route[1]],
    [board_x + 18, side * (pitch - 8), top - 11],
    [board_x + 18, side * 8, top - 11]], 5.5);
  // Three wires: from the Nano to North's store, along South's row to its store, and back along North's.
  low = floor_thickness + 2.2;
  clear = lights == "rings" ? 7 : 11;
  item("light_wires", "#2fa050") {
    bundle([[board_x + nano_size.x + 1, 0, low], [-3.5 * pitch - 7, 0, low]], 4);
    for (x = rib_xs, side = [-1, 1]) if (x > -3 * pitch || side < 0) bundle([
      if (abs(x) == 3 * pitch) each [[sign(x) * 3.5 * pitch, side * clear, low],
                                     [sign(x) * 3.5 * pitch, side * (pitch / 2 - 6), low],
                                     [sign(x) * (3 * pitch + 12), side * pitch / 2, low]]
      else [x + (pitch / 2 - 7) * (x < 0 ? -1 : 1), side * pitch / 2, low],
      [x - (pitch / 2 - 7) * (x < 0 ? -1 : 1), side * pitch / 2, low]], 4);
  }
}
