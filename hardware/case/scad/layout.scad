// Where everything is. The origin is on the table under the board's centre, South sits at -y, and
// the Nano is at -x, beyond North's store.

// The body
top = inputs == "infrared" ? max(height, infrared_length + 2.5) : height;
half_length = 4 * pitch + bay;
half_width = pitch + margin;
corner = 34;
body_stretch = 2 * [half_length - corner, half_width - corner];
top_rounding = 6;
bottom_rounding = 4;
// The decks stand on the floors at this height.
split = 7;
floor_thickness = 1.2;
// Two lines of a 0.4 mm nozzle.
rib = 0.9;

// Every seam of one layer lies a whole pit away from the nearest of the other, as bricks do.
deck_spans = [[-half_length, -pitch], [-pitch, pitch], [pitch, half_length]];
floor_spans = [[-half_length, -2 * pitch], [-2 * pitch, 0], [0, 2 * pitch], [2 * pitch, half_length]];
// Ribs cross the board between each hollow and the next.
rib_xs = [for (i = [-3:3]) i * pitch];

// M3 x 10 countersunk screws, which cut their own thread in the pilot holes.
screw_length = 10;
screw_head = 6.4;
screw_hole = 3.4;
screw_pilot = 2.6;
// How far a floor's screw head is sunk.
screw_sink = 3;
screw_y = half_width - 7;
boss = 7.2;
// Each floor holds each deck that it meets by four screws, as far apart as they can be.
screw_xs = [for (side = [-1, 1], x = [9, pitch - 9, pitch + 9, 2 * pitch - 9, 2 * pitch + 9,
                                      half_length - corner - 4]) side * x];
// Bolts draw the decks together just under the surface, where a seam would open.
bolt_ys = [-pitch - 4, -7, 7, pitch + 4];
bolt_z = top - 7.5;
bolt_pad = 3;

// The cups. The floor of each is an arc, which runs on into a straight slope.
cup_wall = 1.2;
cup_slope = 58;
lip_radius = pitch / 2 - 1.6;
lip_height = 0.8;
cup_radius = lip_radius - 1.8;
cup_height = cup_depth + cup_wall;
cup_z = top + lip_height - cup_height;
// A shallow cup is all arc.
cup_angle = min(cup_slope, 2 * atan(cup_depth / cup_radius) - 1);
cup_curve = (cup_radius * tan(cup_angle) - cup_depth) / (1 / cos(cup_angle) - 1);

// The bead box
box_lip = (bay - 7.5) / 2;
box_x = 4 * pitch + 1.5 + box_lip;
box_stretch = [0, body_stretch.y];
box_radius = box_lip - 1.4;
box_height = min(top - floor_thickness - clearance, 32.5);
lid_thickness = 2;

// The inputs, measured from the board's centre line
input_y = half_width - 4.5 - (button_diameter + 6) / 2;
sensor_y = pitch / 2 + lip_radius + 2;
infrared_slot = [15, 6];

// The lights. A ring sits close under its cup, so that its pixels can be counted; a single pixel
// sits lower, so that its glow spreads.
light_diameter = lights == "rings" ? ring_diameter : pixel_diameter;
light_thickness = 3.3;
light_z = max(cup_z - light_thickness - (lights == "rings" ? 0.5 : 8), 4.3);

// The inputs' wires run high in the decks, and the lights' wires on the floors.
input_route = [pitch - 4, top - 15];
input_gate = 7;
light_gate = 7;

// The two boards with sockets lie just under the split, where the deck holds their front edges down.
port_wall = 0.9;
board_x = -half_length + port_wall + 0.1;
board_z = split - 0.2 - board_thickness;
breakout_y = nano_size.y / 2 + breakout_size.y / 2 + 7;
// Each is [y, size, the height of its socket's notch].
ports = [[0, nano_size, 4.2], if (lights == "rings") [breakout_y, breakout_size, 3.5]];
// Takes a Mini-B, Micro-B or USB-C socket.
port_width = 9.6;
// Each is [the corner nearest the Nano's end and South, size].
protection_room = [[board_x + breakout_size.x + 7, max(breakout_y - 8, light_diameter / 2 + 2)], [30, 25, 15]];
capacitor_room = [[board_x + 16, -nano_size.y / 2 - 23], [25, 13, 13]];
jack_y = -24;
cable_y = -36;

assert(inputs == "buttons" || inputs == "touch" || inputs == "infrared",
       "inputs must be buttons, touch or infrared.");
assert(lights == "pixels" || lights == "rings", "lights must be pixels or rings.");
assert(max(half_length - pitch, 2 * half_width) <= bed,
       "A deck overhangs the bed. Lower pitch, bay or margin.");
assert(pitch >= 50, "The pits are too small for a hand. Raise pitch.");
assert(light_diameter + 5 <= pitch, "The lights are too wide for the pits. Raise pitch.");
assert(light_z + light_thickness < cup_z,
       "There is no room under the cups. Raise height or lower cup_depth.");
assert(top >= 30, "There is no room for the screws and the wires. Raise height.");
assert(cup_curve >= bead_diameter, "The cups are too pointed to scoop. Lower cup_depth.");
assert(cup_angle >= 48, "The cups are too flat to print without supports. Raise cup_depth.");
assert(margin >= 20, "There is no room for the numbers. Raise margin.");
assert(inputs != "buttons" || input_y - (button_diameter + 6) / 2 >= pitch / 2 + lip_radius,
       "There is no room for the buttons' nuts. Raise margin.");
assert(inputs != "touch" || sensor_y + touch_size.y + 5 <= half_width,
       "There is no room for the touch modules. Raise margin.");
assert(2 * (box_radius - cup_wall) >= bead_diameter + 4, "The beads do not fit their box. Raise bay.");
// A ring that stands high enough may reach over the Nano's back.
assert(board_x + nano_size.x + 4 <= -3.5 * pitch - light_diameter / (light_z > split + 4 ? 3 : 2),
       "The Nano reaches the store's light. Raise bay.");
assert(wall >= 1.2 && wall <= 3, "wall must be from 1.2 to 3.");

function middle(span) = (span[0] + span[1]) / 2;
function within(x, span) = x > span[0] && x < span[1];
function has_cable_end(span) = span[0] == -half_length;
function has_bead_end(span) = span[1] == half_length;

whole = [-half_length, half_length];

// At a side's place [x, y], as its player sees it, and turned to face them. $side is 0 for South.
module for_each_player(place, span = whole) {
  for ($side = [0, 1]) if (within(place.x * (1 - 2 * $side), span))
    rotate(180 * $side) translate(place) children();
}

// At each pit's column, on the board's centre line. $pit is its number, and its player is at -y.
module at_columns(span = whole) {
  for ($pit = [1:6]) for_each_player([($pit - 3.5) * pitch, 0], span) children();
}

module at_pits(span = whole) {
  at_columns(span) translate([0, -pitch / 2]) children();
}

module at_stores(span = whole) {
  for_each_player([3.5 * pitch, 0], span) children();
}

module at_hollows(span = whole) {
  at_pits(span) children();
  at_stores(span) children();
}

// The nearest wall is at -y.
module at_screws(span = whole) {
  for (x = screw_xs) for_each_player([x, -screw_y], span) children();
}

module outline(inset = 0) {
  polygon(oval(corner - inset, body_stretch));
}

module strip(span) {
  rectangle(span, [-far, far]);
}

// The ribs keep each hollow's light from its neighbours. Those at a part's ends are thicker.
module ribs(span) {
  for (x = rib_xs) if (within(x, span)) strip([x - rib / 2, x + rib / 2]);
  for (x = span) if (abs(x) < half_length) strip([x - 1.2, x + 1.2]);
  rectangle([-3 * pitch, 3 * pitch], [-rib / 2, rib / 2]);
}
