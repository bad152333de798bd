// Sowlight's case: three decks screwed to four floors, with translucent cups and a box for the beads.
// Lengths are in millimetres. Every part comes out as it should lie on the bed, and needs no
// supports. README.md says how many of each to print.
//
// For every choice of inputs and lights, the tests hold the meshes to these rules:
// - No face leans out by more than 45 degrees, and no bridge is longer than 5 mm.
// - No printed part, bought part, plug, screw or bundle of wires overlaps another.
// - Each seam of the decks is a pit away from the nearest in the floors, and four screws hold each lap.
// - The Nano and the power breakout cannot move 1 mm in any direction.
// - The data wire stays 20 mm from the inputs' wires, which would pick up its pulses.
// A cup's mouth is over 48 mm wide and no slope passes 60 degrees, so a finger sweeps the beads out.
//
// No bought part has been measured. The room for each comes from:
// - Nano: KiCad's footprint. Assumed: a socket up to 9 wide and 4 high that overhangs by 1, and
//   parts 2.5 high underneath.
// - Power breakout: Adafruit's board file. Assumed: a centred socket of 9 x 3.3 that overhangs by 1.
// - Ring: Adafruit's board file, 36.83. Assumed: 3.3 thick.
// - PBS-33B button: builders' measurements, with a bezel of 17.4. Assumed: a nut of 18 across its
//   corners, and a depth of 22.
// - FC-51: sellers' listings, 31 x 15. Assumed: diodes of 5 that reach 9 beyond it, and 7 thick.
// - Wholly assumed: the boards' thickness, the round pixel (3.3 thick), the TTP223 (3 thick), the
//   power board (30 x 25 x 15), its capacitor (25 x 13 x 13), screw heads of 6, nuts of 5.5 across
//   the flats, and that beads fill half of a space.

/* [Build] */
part = "assembly"; // [assembly, cable_deck, pit_deck, store_deck, cable_floor, pit_floor, store_floor, pit_cup, store_cup, bead_box, bead_lid]
inputs = "buttons"; // [buttons, touch, infrared]
lights = "pixels"; // [pixels, rings]
// Lifts the assembly's layers apart.
explode = 0;

/* [Size] */
// From the centre of one pit to the next.
pitch = 56;
cup_depth = 18;
// Infrared modules raise it to what they need.
height = 34;
// The strip in front of each row, for its inputs.
margin = 22;
// The room beyond each store: for the Nano at one end, and for the beads at the other.
bay = 42;
wall = 1.8;
// The play between parts that fit together.
clearance = 0.3;
bed = 220;

/* [Bought parts] */
// The Nano's board, without its socket.
nano_size = [43.2, 17.8];
// The USB-C power breakout's board, from its socket backwards and then across.
breakout_size = [14, 20.4];
// The thickness of those two boards.
board_thickness = 1.6;
button_diameter = 12;
touch_size = [15, 11];
// From the tips of an infrared module's diodes to the far end of its board.
infrared_length = 40;
pixel_diameter = 10;
ring_diameter = 37;
bead_diameter = 10;
// A hole beside the Nano for a panel jack. 0 is none.
jack_diameter = 0;
// A notch beside the Nano for a fixed cable. 0 is none.
cable_diameter = 0;

/* [Hidden] */
include <scad/shapes.scad>
include <scad/layout.scad>
include <scad/marks.scad>
include <scad/decks.scad>
include <scad/floors.scad>
include <scad/cups.scad>
include <scad/assembly.scad>

module face_down(level) {
  rotate([180, 0, 0]) translate([0, 0, -level]) children();
}

module printed_deck(span) {
  translate([-middle(span), 0, 0]) face_down(top) deck(span);
}

module printed_floor(span) {
  translate([-middle(span), 0, 0]) floor_tray(span);
}

module printed(name) {
  if (name == "cable_deck") printed_deck(deck_spans[0]);
  else if (name == "pit_deck") printed_deck(deck_spans[1]);
  else if (name == "store_deck") printed_deck(deck_spans[2]);
  else if (name == "cable_floor") printed_floor(floor_spans[0]);
  else if (name == "pit_floor") printed_floor(floor_spans[1]);
  else if (name == "store_floor") printed_floor(floor_spans[3]);
  else if (name == "pit_cup") cup();
  else if (name == "store_cup") cup(pitch);
  else if (name == "bead_box") bead_box();
  else if (name == "bead_lid") face_down(lid_thickness) bead_lid();
  else assert(false, str("There is no part called ", name, "."));
}

if (part == "assembly") assembly();
else printed(part);
